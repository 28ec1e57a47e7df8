/* A leaf: up to 256 like states, held both as bitsets and sliced. For *.simd.c only. */
#pragma once

#include "solvers/floodit/bitset/subsets.h"

typedef struct state_leaf {
    size_t words;
    uint64_t *sets;
    uint64_t *some, *all; /* the members' union and intersection */
    lanes *columns;       /* not set for a word in which all the states agree */
    lanes *members;       /* the states that nothing in the leaf dominates */
} state_leaf;

#define gb_leaf_load GB_AT_LEVEL(gb_leaf_load)
#define gb_leaf_shrink_extents GB_AT_LEVEL(gb_leaf_shrink_extents)

/* Fills a leaf with the chosen states, and finds its members. `table_memory` is for a
 * subset_table. Until the next call, `some` and `all` are those of all the states. */
void gb_leaf_load(const state_leaf *leaf, state_choice choice, lanes *table_memory);
void gb_leaf_shrink_extents(const state_leaf *leaf);

static inline uint64_t leaf_load_work(size_t count, size_t words) {
    return (3 * count + 2 * LANES) * words;
}

static inline subset_table table_of_leaf(const state_leaf *leaf, lanes *memory) {
    subset_table table = {memory, leaf->some, leaf->all, leaf->words};
    subset_table_fill(&table, leaf->columns);
    return table;
}
