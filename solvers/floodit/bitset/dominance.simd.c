#include "solvers/floodit/bitset/dominance.h"

#include "solvers/floodit/bitset/cluster.h"
#include "solvers/floodit/bitset/lanes.h"

#include <string.h>

#define BLOCKS_WORTH_THREADS 16

typedef struct state_block {
    lanes *columns, *members;
    uint64_t *some, *all; /* the regions that some of its states have reached, and that all have */
    size_t words;
} state_block;

typedef struct filtering {
    board_job *job;
    const dominance_index *index;
    state_choice choice;
    const uint32_t *ends;
    size_t first_block;
    lanes *survivors; /* for each cluster */
} filtering;

static inline state_block block_at(const dominance_index *index, size_t words, size_t number) {
    uint64_t *some = (uint64_t *)index->extents.bytes + 2 * words * number;
    return (state_block){(lanes *)index->columns.bytes + 64 * words * number,
                         (lanes *)index->members.bytes + number, some, some + words, words};
}

static size_t cluster_begin(const filtering *work, size_t cluster) {
    return cluster > 0 ? work->ends[cluster - 1] : 0;
}

static size_t list_cluster(const filtering *work, size_t cluster, const uint64_t *sets[LANES]) {
    size_t begin = cluster_begin(work, cluster), count = work->ends[cluster] - begin;
    const state_list list = *work->choice.list;
    for (size_t lane = 0; lane < count; lane++) {
        sets[lane] = state_at(&list, work->choice.places[begin + lane]);
    }
    return count;
}

static void measure_extent(state_block block, const uint64_t *const sets[LANES]) {
    uint8_t member[LANES];
    size_t count = list_lanes(*block.members, member);
    for (size_t word = 0; word < block.words; word++) {
        uint64_t some = 0, all = UINT64_MAX;
        for (size_t i = 0; i < count; i++) {
            some |= sets[member[i]][word];
            all &= sets[member[i]][word];
        }
        block.some[word] = some;
        block.all[word] = all;
    }
}

/* Whether one of `rivals` has reached all of `set`, which lies within the block's union. The last
 * regions come first, as the fewest states have reached them. */
static inline bool has_superset(state_block block, lanes rivals, const uint64_t *set) {
    for (size_t word = block.words; word-- > 0;) {
        const lanes *columns = block.columns + 64 * word;
        uint64_t needed = set[word] & ~block.all[word];
        if (!needed) {
            continue;
        }
        while (needed) {
            rivals &= columns[pop_lowest_bit(&needed)];
        }
        if (!any_lane(rivals)) {
            return false;
        }
    }
    return any_lane(rivals);
}

/* Slices a cluster into its block, and drops the states that another in it dominates. Of equal
 * states the last stays, as a dropped state is nobody's rival. */
static void build_block(void *context, size_t cluster, int worker) {
    const filtering *work = context;
    state_block block =
        block_at(work->index, work->choice.list->words, work->first_block + cluster);
    const uint64_t *sets[LANES];
    size_t count = list_cluster(work, cluster, sets);
    fill_spare_lanes(sets, count);
    *block.members = first_lanes(count);
    measure_extent(block, sets);
    for (size_t word = 0; word < block.words; word++) {
        if (block.some[word] != block.all[word]) {
            slice_word(block.columns + 64 * word, sets, word);
        }
    }
    lanes members = *block.members;
    for (size_t lane = 0; lane < count; lane++) {
        lanes self = (lanes)((lanes){0, 1, 2, 3} == lane / 64) & (uint64_t)1 << lane % 64;
        members ^= has_superset(block, members ^ self, sets[lane]) ? self : NO_LANES;
    }
    *block.members = members;
    measure_extent(block, sets);
    gb_job_spend(work->job, worker, (4 * count + LANES) * block.words + 8 * count);
}

static inline bool is_subset(const uint64_t *part, const uint64_t *whole, size_t words) {
    uint64_t outside = 0;
    for (size_t word = 0; word < words; word++) {
        outside |= part[word] & ~whole[word];
    }
    return !outside;
}

/* The lanes of a block whose states lie within `extent`, as its intersection does. */
static inline lanes lanes_within(state_block block, const uint64_t *extent) {
    lanes outside = NO_LANES;
    for (size_t word = 0; word < block.words; word++) {
        for (uint64_t regions = block.some[word] & ~extent[word]; regions;) {
            outside |= block.columns[64 * word + pop_lowest_bit(&regions)];
        }
    }
    return ~outside;
}

/* Tests a cluster against the blocks before its own, the nearest and so the most alike first. */
static void test_block(void *context, size_t cluster, int worker) {
    const filtering *work = context;
    size_t words = work->choice.list->words, number = work->first_block + cluster;
    state_block block = block_at(work->index, words, number);
    const uint64_t *sets[LANES];
    list_cluster(work, cluster, sets);
    lanes alive = *block.members;
    uint64_t spent = number * words;
    while (number-- > 0) {
        state_block rivals = block_at(work->index, words, number);
        if (!is_subset(block.all, rivals.some, words)) {
            continue;
        }
        uint8_t suspect[LANES];
        size_t suspects = list_lanes(alive & lanes_within(block, rivals.some), suspect);
        lanes dominated = NO_LANES;
        for (size_t i = 0; i < suspects; i++) {
            size_t lane = suspect[i];
            dominated[lane / 64] |= (uint64_t)has_superset(rivals, *rivals.members, sets[lane])
                                    << lane % 64;
        }
        alive &= ~dominated;
        spent += (suspects + 1) * (8 + words);
    }
    work->survivors[cluster] = alive;
    gb_job_spend(work->job, worker, spent);
}

static size_t keep_survivors(const filtering *work, size_t clusters) {
    uint32_t *places = work->choice.places;
    size_t kept = 0;
    for (size_t cluster = 0; cluster < clusters; cluster++) {
        uint8_t lane[LANES];
        size_t count = list_lanes(work->survivors[cluster], lane);
        for (size_t i = 0; i < count; i++) {
            places[kept++] = places[cluster_begin(work, cluster) + lane[i]];
        }
    }
    return kept;
}

static bool reserve_blocks(dominance_index *index, size_t words, size_t added) {
    size_t blocks = index->blocks + added;
    return gb_buffer_reserve(&index->columns, blocks * 64 * words * sizeof(lanes)) &&
           gb_buffer_reserve(&index->members, (blocks + added) * sizeof(lanes)) &&
           gb_buffer_reserve(&index->extents, blocks * 2 * words * sizeof(uint64_t));
}

void GB_AT_LEVEL(gb_drop_dominated)(board_job *job, dominance_index *index, state_choice *choice,
                                    uint32_t *spare) {
    buffer ends = {0};
    size_t clusters = gb_cluster(job, *choice, spare, &ends);
    if (clusters > 0 &&
        gb_job_allocated(job, reserve_blocks(index, choice->list->words, clusters))) {
        filtering work = {job, index, *choice, ends.bytes, index->blocks, NULL};
        index->blocks += clusters;
        work.survivors = (lanes *)index->members.bytes + index->blocks;
        gb_job_run(job, build_block, &work, clusters, BLOCKS_WORTH_THREADS);
        gb_job_run(job, test_block, &work, clusters, BLOCKS_WORTH_THREADS);
        choice->count = job->status == GB_OK ? keep_survivors(&work, clusters) : 0;
    }
    gb_buffer_free(&ends);
}
