/* The game, played in 256 states at once. For *.simd.c only. */
#pragma once

#include "solvers/floodit/bitset/colours.h"
#include "solvers/floodit/bitset/job.h"
#include "solvers/floodit/bitset/lanes.h"

typedef struct state_batch {
    board_job *job;
    const region_graph *graph;
    const colour_lists *colours;
    lanes *reached;  /* for each region, the lanes that have reached it */
    lanes *spare;    /* as large as `reached` */
    lanes *finished; /* for each colour, the lanes that have played its finishing move */

    /* The lanes differ only from `low` up to `high`: all have reached the regions before these,
     * and none has reached those after. A move visits little more than this range. */
    uint32_t low, high;
    uint64_t work; /* not yet reported to the job */
} state_batch;

static inline bool batch_report_work(state_batch *batch) {
    bool goes_on = gb_job_spend(batch->job, batch->work);
    batch->work = 0;
    return goes_on;
}

static inline lanes batch_winners(const state_batch *batch) {
    lanes won = ALL_LANES;
    for (size_t region = batch->graph->regions; region-- > batch->low && any_lane(won);) {
        won &= batch->reached[region];
    }
    return won;
}

#define gb_batch_load GB_AT_LEVEL(gb_batch_load)
#define gb_batch_store GB_AT_LEVEL(gb_batch_store)
#define gb_batch_find_moves GB_AT_LEVEL(gb_batch_find_moves)
#define gb_batch_play GB_AT_LEVEL(gb_batch_play)
#define gb_batch_play_along GB_AT_LEVEL(gb_batch_play_along)
#define gb_batch_play_wildcard GB_AT_LEVEL(gb_batch_play_wildcard)
#define gb_batch_relax GB_AT_LEVEL(gb_batch_relax)

void gb_batch_load(state_batch *batch, const uint64_t *const sets[LANES]);

/* Turns the lanes back into bitsets: word_of_lane(tiles + 64 * w, lane) gets a lane's word w. */
void gb_batch_store(state_batch *batch, lanes *tiles);

/* Sets, for each colour, the lanes in which playing it would reach a far region. */
void gb_batch_find_moves(state_batch *batch, lanes *useful);

/* Plays each colour in the lanes `playing[colour]`, then all finishing moves. */
void gb_batch_play(state_batch *batch, const lanes *playing);

/* Reaches each region that has a reached one among these `neighbours`, then plays all finishing
 * moves. The batch moves to `after`, which must agree with it outside its range. */
void gb_batch_play_along(state_batch *batch, region_lists neighbours, lanes *after);

/* Plays every colour at once in every lane, then all finishing moves. Follows gb_batch_play. */
void gb_batch_play_wildcard(state_batch *batch);

/* Plays the relaxed game (relaxed.simd.c), and sets `hopeful` to the lanes that win it in at most
 * `moves` moves. If `scores` is not null, word_of_lane(scores, lane) gets each lane's score. */
void gb_batch_relax(state_batch *batch, size_t moves, lanes *hopeful, lanes *scores);
