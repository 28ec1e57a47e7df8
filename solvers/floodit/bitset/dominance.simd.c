#include "solvers/floodit/bitset/dominance.h"

#include "solvers/floodit/bitset/leaf.h"

#define NODES_WORTH_THREADS 16

/* A choice, and the tree that it has added to the index's forest. */
typedef struct filtering {
    board_job *job;
    dominance_index *index;
    state_choice choice;
    size_t words;
    cluster_forest before; /* its sizes without the choice */
    lanes *survivors;      /* for each leaf of the choice */
} filtering;

static uint64_t *union_at(const filtering *work, size_t number) {
    return (uint64_t *)work->index->extents.bytes + 2 * work->words * number;
}

static inline state_leaf leaf_at(const filtering *work, size_t number) {
    const dominance_index *index = work->index;
    const cluster_node *node = node_at(&index->forest, number);
    size_t words = work->words;
    return (state_leaf){.words = words,
                        .sets = (uint64_t *)index->sets.bytes + words * node->begin,
                        .some = union_at(work, number),
                        .all = union_at(work, number) + words,
                        .columns = (lanes *)index->columns.bytes + 64 * words * node->leaf,
                        .members = (lanes *)index->members.bytes + node->leaf};
}

static const cluster_node *new_node(const filtering *work, size_t task) {
    return node_at(&work->index->forest, work->before.node_count + task);
}

static state_choice states_of(const filtering *work, const cluster_node *node) {
    uint32_t *places = work->choice.places + (node->begin - work->before.states);
    return (state_choice){work->choice.list, places, node->count};
}

static lanes *survivors_of(const filtering *work, const cluster_node *node) {
    return &work->survivors[node->leaf - work->before.leaves];
}

/* Filters within a leaf that lies in the workspace, after the table, and is then thrown away. */
static void thin_leaf(void *context, size_t task, void *workspace) {
    const filtering *work = context;
    const cluster_node *node = new_node(work, task);
    if (is_leaf(node)) {
        size_t words = work->words;
        lanes *columns = (lanes *)workspace + TABLE_VECTORS_A_WORD * words;
        uint64_t *sets = (uint64_t *)(columns + 64 * words), *some = sets + LANES * words;
        state_leaf leaf = {words, sets, some, some + words, columns, survivors_of(work, node)};
        gb_leaf_load(&leaf, states_of(work, node), workspace);
        gb_job_spend(work->job, leaf_load_work(node->count, words));
    }
}

static void store_leaf(void *context, size_t task, void *workspace) {
    const filtering *work = context;
    const cluster_node *node = new_node(work, task);
    if (is_leaf(node)) {
        state_leaf leaf = leaf_at(work, work->before.node_count + task);
        gb_leaf_load(&leaf, states_of(work, node), workspace);
        gb_leaf_shrink_extents(&leaf);
        *survivors_of(work, node) = *leaf.members;
        gb_job_spend(work->job, leaf_load_work(node->count, leaf.words));
    }
}

static void unite_branches(const filtering *work) {
    const cluster_forest *forest = &work->index->forest;
    for (size_t number = forest->node_count; number-- > work->before.node_count;) {
        if (!is_leaf(node_at(forest, number))) {
            const uint64_t *first = union_at(work, number + 1);
            const uint64_t *second = union_at(work, number + 1 + node_at(forest, number + 1)->size);
            for (size_t word = 0; word < work->words; word++) {
                union_at(work, number)[word] = first[word] | second[word];
            }
        }
    }
}

static inline bool is_subset(const uint64_t *part, const uint64_t *whole, size_t words) {
    uint64_t outside = 0;
    for (size_t word = 0; word < words; word++) {
        outside |= part[word] & ~whole[word];
    }
    return !outside;
}

/* The rivals that have reached what all the suspects have: no other can dominate one of them. */
static inline lanes likely_rivals(const state_leaf *leaf, lanes suspects,
                                  const state_leaf *rivals) {
    uint8_t suspect[LANES];
    size_t count = list_lanes(suspects, suspect);
    lanes likely = *rivals->members;
    for (size_t word = leaf->words; word-- > 0 && any_lane(likely);) {
        uint64_t needed = leaf->some[word] & ~rivals->all[word];
        for (size_t i = 0; i < count && needed; i++) {
            needed &= leaf->sets[suspect[i] * leaf->words + word];
        }
        while (needed) {
            likely &= rivals->columns[64 * word + pop_lowest_bit(&needed)];
        }
    }
    return likely;
}

/* Walks the forest as far as a leaf's own place, with all its states at once. Only a state within
 * a subtree's union can be dominated there, and a subtree with no such suspect is skipped. */
static void filter_across_leaves(void *context, size_t task, void *workspace) {
    const filtering *work = context;
    size_t own = work->before.node_count + task;
    if (!is_leaf(new_node(work, task)) || own == 0) {
        return;
    }
    state_leaf leaf = leaf_at(work, own);
    subset_table table = table_of_leaf(&leaf, workspace);
    lanes alive = *leaf.members;
    uint64_t lookups = 64;
    for (size_t number = 0; number < own; lookups++) {
        const cluster_node *node = node_at(&work->index->forest, number);
        const uint64_t *some = union_at(work, number);
        lanes suspects =
            is_subset(leaf.all, some, leaf.words) ? subsets_of(&table, alive, some) : NO_LANES;
        if (any_lane(suspects) && is_leaf(node)) {
            state_leaf rivals = leaf_at(work, number);
            uint8_t rival[LANES];
            size_t count = list_lanes(likely_rivals(&leaf, suspects, &rivals), rival);
            for (size_t i = 0; i < count; i++) {
                alive ^= subsets_of(&table, alive, rivals.sets + rival[i] * leaf.words);
            }
            lookups += count + 16;
        }
        number += any_lane(suspects) ? 1 : node->size;
    }
    *survivors_of(work, new_node(work, task)) = alive;
    gb_job_spend(work->job, lookups * (leaf.words + 2));
}

static size_t new_nodes(const filtering *work) {
    return work->index->forest.node_count - work->before.node_count;
}

static bool for_each_new_node(filtering *work, job_task *task) {
    gb_job_run(work->job, task, work, new_nodes(work), NODES_WORTH_THREADS);
    return work->job->status == GB_OK;
}

static size_t keep_survivors(const filtering *work) {
    size_t kept = 0;
    for (size_t task = 0; task < new_nodes(work); task++) {
        const cluster_node *node = new_node(work, task);
        uint8_t lane[LANES];
        size_t count = is_leaf(node) ? list_lanes(*survivors_of(work, node), lane) : 0;
        const uint32_t *places = states_of(work, node).places;
        for (size_t i = 0; i < count; i++) {
            work->choice.places[kept++] = places[lane[i]];
        }
    }
    return kept;
}

/* Adds the choice's tree to the forest. The survivors go after the members. */
static bool plant_tree(filtering *work, uint32_t *spare) {
    dominance_index *index = work->index;
    if (!gb_cluster(work->job, &index->forest, work->choice, spare)) {
        return false;
    }
    size_t leaves = index->forest.leaves;
    if (!gb_buffer_reserve(work->job, &index->members, 2 * leaves * sizeof(lanes))) {
        return false;
    }
    work->survivors = (lanes *)index->members.bytes + leaves;
    return true;
}

void GB_AT_LEVEL(gb_thin)(board_job *job, dominance_index *index, state_choice *choice,
                          uint32_t *spare) {
    filtering work = {job, index, *choice, choice->list->words, index->forest, NULL};
    bool done = plant_tree(&work, spare) && for_each_new_node(&work, thin_leaf);
    choice->count = done ? keep_survivors(&work) : 0;
    work.before.nodes = index->forest.nodes;
    index->forest = work.before;
}

static bool make_room(board_job *job, dominance_index *index, size_t set_bytes) {
    const cluster_forest *forest = &index->forest;
    return gb_buffer_reserve(job, &index->sets, forest->states * set_bytes) &&
           gb_buffer_reserve(job, &index->columns, forest->leaves * LANES * set_bytes) &&
           gb_buffer_reserve(job, &index->extents, 2 * forest->node_count * set_bytes);
}

void GB_AT_LEVEL(gb_drop_dominated)(board_job *job, dominance_index *index, state_choice *choice,
                                    uint32_t *spare) {
    filtering work = {job, index, *choice, choice->list->words, index->forest, NULL};
    choice->count = 0;
    if (plant_tree(&work, spare) && make_room(job, index, work.words * sizeof(uint64_t)) &&
        for_each_new_node(&work, store_leaf)) {
        unite_branches(&work);
        choice->count = for_each_new_node(&work, filter_across_leaves) ? keep_survivors(&work) : 0;
    }
}
