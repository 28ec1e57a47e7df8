/* One board being solved: what is known of its minimum, and the limits on finding out more.
 *
 * The whole solver plays the game in this form. A region is *reached* once it is flooded or touches
 * the flood, and *far* until then. A move reaches the neighbours of its colour's reached regions.
 * A colour with no far region is *finished* by one move. Every colour needs one last move, and
 * making it at once loses nothing, as a larger flood is never worse. So finishing moves are played
 * unasked and cost one a colour, and only the other moves, the *extra* ones, are chosen and
 * counted.
 *
 * A state is then just its set of reached regions. Whether one of them is flooded yet does not
 * matter: if it is not, the move that finishes its colour will take it. */
#pragma once

#include "solvers/floodit/bitset.h"
#include "solvers/floodit/bitset/game.h"

#include <stdatomic.h>

typedef struct board_job {
    region_graph graph;
    const gb_options *options;
    unsigned rules; /* of gb_floodit_rule */

    gb_answer *answer; /* holds the shortest sequence found */
    size_t lower;      /* no solution has fewer extra moves */
    size_t upper;      /* the extra moves of the best game played */
    uint8_t *best;     /* those moves */

    size_t held;             /* the bytes in buffers, and in tables of the board */
    size_t held_for_threads; /* those of them that one worker alone would not need */
    int workers;
    size_t workspace_bytes;
    void *workspace; /* so many bytes for each worker */
    uint64_t random;

    double start_time, next_progress_time;
    atomic_bool reporting;
    _Atomic uint64_t work;
    _Atomic gb_status status; /* GB_OK until something stops the job */
} board_job;

/* Counts work, of which a unit is about one region visited in a batch of states. Any worker may
 * call this and the next. Both return whether the job goes on. */
bool gb_job_spend(board_job *job, uint64_t work);
bool gb_job_look_at_clock(board_job *job);

/* For each step of a pass over the regions, which on the largest boards takes a second. */
static inline bool job_goes_on_at(board_job *job, uint32_t step) {
    return (step + 1) % (1 << 13) != 0 || gb_job_look_at_clock(job);
}

/* Keeps a game that is won, if it is as short as any yet. */
void gb_job_offer(board_job *job, const board_game *won);

/* Stops the job unless `succeeded`, which it returns. */
bool gb_job_allocated(board_job *job, bool succeeded);

/* Of all moves, finishing ones included. */
static inline size_t job_lower_bound(const board_job *job) {
    size_t by_search = job->graph.colours + job->lower;
    return by_search > job->answer->lower_bound ? by_search : job->answer->lower_bound;
}

static inline bool job_is_open(const board_job *job) {
    return job->status == GB_OK && job->lower < job->upper;
}

/* Runs a task for each index below `count`, until the job stops. Tasks run on several threads if
 * there are at least `worth_threads` of them, and must not depend on that. */
typedef void job_task(void *context, size_t index, void *workspace);
void gb_job_run(board_job *job, job_task *task, void *context, size_t count, size_t worth_threads);

/* Knuth's linear congruential generator: variety is all that is needed. Not for use in a task. */
static inline uint32_t job_random_below(board_job *job, size_t bound) {
    job->random = job->random * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((job->random >> 32) * bound >> 32);
}

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t max_size(size_t a, size_t b) {
    return a > b ? a : b;
}
