/* Dominance: drops a state if another, at the same depth, has reached all that it has.
 *
 * It keeps a minimal answer because the moves that win from the smaller state win from the larger
 * too, and the larger is searched, or was, with as many moves left. Whole bitsets are compared, so
 * there are no false hits. */
#pragma once

#include "solvers/base/cpu.h"
#include "solvers/floodit/bitset/cluster.h"

/* The states seen at one depth: a tree of clusters for each batch. Starts zeroed. */
typedef struct dominance_index {
    cluster_forest forest;
    buffer sets;    /* the states, in the order of the leaves */
    buffer columns; /* for each leaf, its states sliced */
    buffer members; /* for each leaf, the lanes that nothing in it dominates */
    buffer extents; /* for each node, the union of its states and then their intersection */
} dominance_index;

static inline void index_forget(board_job *job, dominance_index *index) {
    gb_buffer_free(job, &index->forest.nodes);
    gb_buffer_free(job, &index->sets);
    gb_buffer_free(job, &index->columns);
    gb_buffer_free(job, &index->members);
    gb_buffer_free(job, &index->extents);
    *index = (dominance_index){0};
}

/* Each of these drops dominated states from the choice, and puts like ones together. `spare` has
 * room for the choice. */
typedef void dominance_filter(board_job *job, dominance_index *index, state_choice *choice,
                              uint32_t *spare);

/* Drops those that lie in the same leaf as a superset, which most do, in about linear time. */
GB_DECLARE_LEVELS(dominance_filter, gb_thin);

/* Drops those that another of them or the index dominates, and adds the choice to the index. */
GB_DECLARE_LEVELS(dominance_filter, gb_drop_dominated);
