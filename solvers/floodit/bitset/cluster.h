/* Sorts states into clusters of like ones, so that a test of dominance can skip most clusters. */
#pragma once

#include "solvers/floodit/bitset/job.h"
#include "solvers/floodit/bitset/states.h"

/* The nodes of a tree are listed in preorder, so a node's first child is the next node. */
typedef struct cluster_node {
    uint32_t begin, count; /* its states */
    uint32_t size;         /* of its subtree: 1 for a leaf, which has at most LANES states */
    uint32_t leaf;         /* how many leaves come before it */
} cluster_node;

/* One tree or several, end to end. Starts zeroed. */
typedef struct cluster_forest {
    buffer nodes;
    size_t node_count, leaves, states;
} cluster_forest;

static inline bool is_leaf(const cluster_node *node) {
    return node->count <= LANES;
}

static inline cluster_node *node_at(const cluster_forest *forest, size_t number) {
    return (cluster_node *)forest->nodes.bytes + number;
}

/* Reorders the choice and adds its tree to the forest. A state's supersets lie in its own leaf or
 * before it. `spare` has room for the choice. Returns whether the job goes on. */
bool gb_cluster(board_job *job, cluster_forest *forest, state_choice choice, uint32_t *spare);
