/* Dominance: drops a state if another, at the same depth, has reached all that it has.
 *
 * It keeps a minimal answer because the moves that win from the smaller state win from the larger
 * too, and the larger is searched, or was, with as many moves left. Whole bitsets are compared, so
 * there are no false hits. */
#pragma once

#include "solvers/base/cpu.h"
#include "solvers/floodit/bitset/job.h"
#include "solvers/floodit/bitset/states.h"

/* The states seen at one depth, in sliced blocks of one cluster each. Starts zeroed. Setting
 * `blocks` to 0 forgets them, which only makes later tests drop fewer states. */
typedef struct dominance_index {
    buffer columns; /* for each block, 64 * words vectors */
    buffer members; /* for each block, the lanes that are in use */
    buffer extents; /* for each block, the union of its states and then their intersection */
    size_t blocks;
} dominance_index;

static inline size_t index_block_bytes(size_t words) {
    return (64 * words + 1) * sizeof(lanes) + 2 * words * sizeof(uint64_t);
}

/* Leaves in the choice the states that neither another of them nor the index dominates, with like
 * ones together, and adds them to the index. `spare` has room for the choice. */
typedef void dominance_filter(board_job *job, dominance_index *index, state_choice *choice,
                              uint32_t *spare);
GB_DECLARE_LEVELS(dominance_filter, gb_drop_dominated);
