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
#include "solvers/floodit/bitset/regions.h"

#include <stdatomic.h>

typedef struct board_job {
    region_graph graph;
    const gb_options *options;
    unsigned rules; /* of gb_floodit_rule */

    size_t lower; /* no solution has fewer extra moves */
    size_t upper; /* the extra moves of the best solution found */
    uint8_t *best;

    void *workspace; /* for the search: workspace_bytes() for each worker */

    double start_time, next_progress_time;
    uint64_t next_look; /* the work at which to look at the clock again */
    _Atomic uint64_t work;
    _Atomic gb_status status; /* GB_OK until something stops the job */
} board_job;

/* Counts work done by a worker, of which number 0 is the caller's thread. A unit is about one
 * region visited in a batch of states. Returns whether the job goes on. */
bool gb_job_spend(board_job *job, int worker, uint64_t work);

/* Keeps a solution, given as its extra moves, if it is the best yet. */
void gb_job_offer(board_job *job, const uint8_t *extra_moves, size_t count);

/* Stops the job unless `succeeded`, which it returns. */
bool gb_job_allocated(board_job *job, bool succeeded);

static inline bool job_is_open(const board_job *job) {
    return job->status == GB_OK && job->lower < job->upper;
}

/* Runs task(context, index, worker) for each index below `count`, until the job stops. Tasks run on
 * several threads if there are at least `worth_threads` of them, and must not depend on that. */
typedef void job_task(void *context, size_t index, int worker);
void gb_job_run(board_job *job, job_task *task, void *context, size_t count, size_t worth_threads);

static inline int job_workers(const board_job *job) {
    return job->options->threads > 1 ? job->options->threads : 1;
}

/* Five vectors of 256 bits a region and three a colour. */
static inline size_t workspace_bytes(const board_job *job) {
    return (5 * 64 * (size_t)job->graph.words + 3 * (size_t)job->graph.colours) * 32;
}

static inline void *job_workspace(const board_job *job, int worker) {
    return (char *)job->workspace + (size_t)worker * workspace_bytes(job);
}

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t max_size(size_t a, size_t b) {
    return a > b ? a : b;
}
