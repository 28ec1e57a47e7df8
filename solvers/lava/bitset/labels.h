/* Disjoint sets of labels. A label's parent is never above it, so a set's root is its oldest. */
#pragma once

#include "solvers/base/vector.h"

typedef uint32_t label;

typedef struct label_sets {
    label *parents;
    uint64_t long_hops; /* steps past the one that every search takes */
} label_sets;

GB_INLINE label find_root(label_sets *sets, label start) {
    /* Most roots are within one hop, and always taking it beats a mispredicted test. */
    label *parents = sets->parents, root = parents[start];
    while (__builtin_expect(parents[root] != root, 0)) {
        parents[root] = parents[parents[root]];
        root = parents[root];
        sets->long_hops++;
    }
    return root;
}

/* Returns the root of the union. */
GB_INLINE label join(label_sets *sets, label a, label b) {
    label root_a = find_root(sets, a), root_b = find_root(sets, b);
    label root = root_a < root_b ? root_a : root_b;
    sets->parents[root_a] = sets->parents[root_b] = sets->parents[a] = sets->parents[b] = root;
    return root;
}
