/* Sorts states into clusters of like ones, so that a test of dominance can skip most clusters. */
#pragma once

#include "solvers/floodit/bitset/job.h"
#include "solvers/floodit/bitset/states.h"

/* Reorders the choice, and sets `ends` to the uint32_t place in it after each cluster. A cluster
 * has at most LANES states, and no state has a proper superset in a later cluster. `spare` has room
 * for the choice. Returns the number of clusters, or 0 if the job stopped. */
size_t gb_cluster(board_job *job, state_choice choice, uint32_t *spare, buffer *ends);
