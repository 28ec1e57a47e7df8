#include "solvers/floodit/bitset/leaf.h"

static void copy_and_slice(const state_leaf *leaf, state_choice choice) {
    const state_list list = *choice.list;
    const uint64_t *sets[LANES];
    size_t words = leaf->words;
    for (size_t lane = 0; lane < choice.count; lane++) {
        sets[lane] = state_at(&list, choice.places[lane]);
    }
    fill_spare_lanes(sets, choice.count);
    for (size_t word = 0; word < words; word++) {
        uint64_t some = 0, all = UINT64_MAX;
        for (size_t lane = 0; lane < choice.count; lane++) {
            uint64_t bits = leaf->sets[lane * words + word] = sets[lane][word];
            some |= bits;
            all &= bits;
        }
        leaf->some[word] = some;
        leaf->all[word] = all;
        if (some != all) {
            slice_word(leaf->columns + 64 * word, sets, word);
        }
    }
}

/* Each state that is still in drops its subsets, so of equal states the first stays. */
void gb_leaf_load(const state_leaf *leaf, state_choice choice, lanes *table_memory) {
    copy_and_slice(leaf, choice);
    subset_table table = table_of_leaf(leaf, table_memory);
    lanes members = first_lanes(choice.count);
    for (size_t part = 0; part < LANES / 64; part++) {
        for (uint64_t waiting = members[part]; waiting; waiting &= members[part]) {
            size_t bit = pop_lowest_bit(&waiting);
            lanes self = (lanes)((lanes){0, 1, 2, 3} == part) & (uint64_t)1 << bit;
            const uint64_t *set = leaf->sets + (64 * part + bit) * leaf->words;
            members ^= subsets_of(&table, members ^ self, set);
        }
    }
    *leaf->members = members;
}

void gb_leaf_shrink_extents(const state_leaf *leaf) {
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
