#include "solvers/floodit/bitset/dominance.h"

#include "solvers/floodit/bitset/subsets.h"

#include <string.h>

#define LEAVES_WORTH_THREADS 16

typedef struct filtering {
    board_job *job;
    dominance_index *index;
    state_choice choice;
    cluster_forest before; /* its sizes without the choice */
    lanes *survivors;      /* for each leaf of the choice */
} filtering;

/* A node, with its parts of the index. Only a leaf has columns and members. */
typedef struct cluster {
    cluster_node node;
    size_t words;
    uint64_t *sets, *some, *all;
    lanes *columns, *members;
} cluster;

static inline cluster cluster_at(const filtering *work, size_t number) {
    const dominance_index *index = work->index;
    cluster_node node = *node_at(&index->forest, number);
    size_t words = work->choice.list->words;
    uint64_t *extents = (uint64_t *)index->extents.bytes + 2 * words * number;
    return (cluster){.node = node,
                     .words = words,
                     .sets = (uint64_t *)index->sets.bytes + words * node.begin,
                     .some = extents,
                     .all = extents + words,
                     .columns = (lanes *)index->columns.bytes + 64 * words * node.leaf,
                     .members = (lanes *)index->members.bytes + node.leaf};
}

static uint32_t *places_of(const filtering *work, cluster_node node) {
    return work->choice.places + (node.begin - work->before.states);
}

static subset_table make_table(const filtering *work, const cluster *leaf, int worker) {
    subset_table table = {job_workspace(work->job, worker), leaf->some, leaf->all, leaf->words};
    subset_table_fill(&table, leaf->columns);
    return table;
}

static void measure_extents(const cluster *leaf) {
    uint8_t member[LANES];
    size_t count = list_lanes(*leaf->members, member);
    for (size_t word = 0; word < leaf->words; word++) {
        uint64_t some = 0, all = UINT64_MAX;
        for (size_t i = 0; i < count; i++) {
            some |= leaf->sets[member[i] * leaf->words + word];
            all &= leaf->sets[member[i] * leaf->words + word];
        }
        leaf->some[word] = some;
        leaf->all[word] = all;
    }
}

static void load_leaf(const filtering *work, const cluster *leaf) {
    const uint32_t *places = places_of(work, leaf->node);
    const state_list list = *work->choice.list;
    const uint64_t *sets[LANES];
    size_t count = leaf->node.count, words = leaf->words;
    for (size_t lane = 0; lane < count; lane++) {
        sets[lane] = state_at(&list, places[lane]);
    }
    for (size_t word = 0; word < words; word++) {
        uint64_t some = 0, all = UINT64_MAX;
        for (size_t lane = 0; lane < count; lane++) {
            uint64_t bits = leaf->sets[lane * words + word] = sets[lane][word];
            some |= bits;
            all &= bits;
        }
        leaf->some[word] = some;
        leaf->all[word] = all;
    }
    fill_spare_lanes(sets, count);
    for (size_t word = 0; word < words; word++) {
        if (leaf->some[word] != leaf->all[word]) {
            slice_word(leaf->columns + 64 * word, sets, word);
        }
    }
}

/* Each state that is still in drops its subsets, so of equal states the first stays. */
static void filter_within_leaf(void *context, size_t task, int worker) {
    const filtering *work = context;
    cluster leaf = cluster_at(work, work->before.node_count + task);
    if (leaf.node.size > 1) {
        return;
    }
    load_leaf(work, &leaf);
    subset_table table = make_table(work, &leaf, worker);
    lanes members = first_lanes(leaf.node.count);
    for (size_t part = 0; part < LANES / 64; part++) {
        for (uint64_t waiting = members[part]; waiting; waiting &= members[part]) {
            size_t bit = pop_lowest_bit(&waiting);
            lanes self = (lanes)((lanes){0, 1, 2, 3} == part) & (uint64_t)1 << bit;
            members ^=
                subsets_of(&table, members ^ self, leaf.sets + (64 * part + bit) * leaf.words);
        }
    }
    *leaf.members = work->survivors[leaf.node.leaf - work->before.leaves] = members;
    measure_extents(&leaf);
    gb_job_spend(work->job, worker, (3 * (size_t)leaf.node.count + 2 * LANES) * leaf.words);
}

static void unite_branches(const filtering *work) {
    for (size_t number = work->index->forest.node_count; number-- > work->before.node_count;) {
        cluster branch = cluster_at(work, number);
        if (branch.node.size > 1) {
            cluster first = cluster_at(work, number + 1);
            cluster second = cluster_at(work, number + 1 + first.node.size);
            for (size_t word = 0; word < branch.words; word++) {
                branch.some[word] = first.some[word] | second.some[word];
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
static inline lanes likely_rivals(const cluster *leaf, lanes suspects, const cluster *rivals) {
    uint8_t suspect[LANES];
    size_t count = list_lanes(suspects, suspect);
    lanes likely = *rivals->members;
    for (size_t word = leaf->words; word-- > 0;) {
        uint64_t needed = leaf->some[word] & ~rivals->all[word];
        for (size_t i = 0; i < count && needed; i++) {
            needed &= leaf->sets[suspect[i] * leaf->words + word];
        }
        while (needed) {
            likely &= rivals->columns[64 * word + pop_lowest_bit(&needed)];
        }
        if (!any_lane(likely)) {
            break;
        }
    }
    return likely;
}

/* Walks the forest as far as a leaf's own place, with all its states at once. Only a state within
 * a subtree's union can be dominated there, and a subtree with no such suspect is skipped. */
static void filter_across_leaves(void *context, size_t task, int worker) {
    const filtering *work = context;
    size_t own = work->before.node_count + task;
    cluster leaf = cluster_at(work, own);
    if (leaf.node.size > 1 || own == 0) {
        return;
    }
    subset_table table = make_table(work, &leaf, worker);
    lanes alive = *leaf.members;
    uint64_t lookups = 64;
    for (size_t number = 0; number < own; lookups++) {
        cluster rivals = cluster_at(work, number);
        lanes suspects = is_subset(leaf.all, rivals.some, leaf.words)
                             ? subsets_of(&table, alive, rivals.some)
                             : NO_LANES;
        number += any_lane(suspects) ? 1 : rivals.node.size;
        if (any_lane(suspects) && rivals.node.size == 1) {
            uint8_t rival[LANES];
            size_t count = list_lanes(likely_rivals(&leaf, suspects, &rivals), rival);
            for (size_t i = 0; i < count; i++) {
                alive = subsets_of(&table, alive, rivals.sets + rival[i] * leaf.words) ^ alive;
            }
            lookups += count + 8;
        }
    }
    work->survivors[leaf.node.leaf - work->before.leaves] = alive;
    gb_job_spend(work->job, worker, lookups * (leaf.words + 2));
}

static size_t keep_survivors(const filtering *work) {
    const cluster_forest *forest = &work->index->forest;
    size_t kept = 0;
    for (size_t number = work->before.node_count; number < forest->node_count; number++) {
        cluster_node node = *node_at(forest, number);
        uint8_t lane[LANES];
        size_t count =
            node.size > 1 ? 0 : list_lanes(work->survivors[node.leaf - work->before.leaves], lane);
        for (size_t i = 0; i < count; i++) {
            work->choice.places[kept++] = places_of(work, node)[lane[i]];
        }
    }
    return kept;
}

/* Makes room for what the forest has gained. The survivors go after the members. */
static bool make_room(filtering *work) {
    dominance_index *index = work->index;
    const cluster_forest *forest = &index->forest;
    size_t set_bytes = work->choice.list->words * sizeof(uint64_t);
    if (!gb_buffer_reserve(&index->sets, forest->states * set_bytes) ||
        !gb_buffer_reserve(&index->columns, forest->leaves * LANES * set_bytes) ||
        !gb_buffer_reserve(&index->members, 2 * forest->leaves * sizeof(lanes)) ||
        !gb_buffer_reserve(&index->extents, 2 * forest->node_count * set_bytes)) {
        return false;
    }
    work->survivors = (lanes *)index->members.bytes + forest->leaves;
    return true;
}

void GB_AT_LEVEL(gb_drop_dominated)(board_job *job, dominance_index *index, state_choice *choice,
                                    uint32_t *spare) {
    filtering work = {job, index, *choice, index->forest, NULL};
    choice->count = 0;
    if (!gb_cluster(job, &index->forest, work.choice, spare) ||
        !gb_job_allocated(job, make_room(&work))) {
        return;
    }
    size_t nodes = index->forest.node_count - work.before.node_count;
    gb_job_run(job, filter_within_leaf, &work, nodes, 2 * LEAVES_WORTH_THREADS);
    if (job->status == GB_OK) {
        unite_branches(&work);
        gb_job_run(job, filter_across_leaves, &work, nodes, 2 * LEAVES_WORTH_THREADS);
    }
    choice->count = job->status == GB_OK ? keep_survivors(&work) : 0;
}
