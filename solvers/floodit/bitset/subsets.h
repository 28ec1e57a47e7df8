/* Finds which of 256 sliced states are subsets of a given set, by the method of Four Russians: for
 * each four regions, a table of the lanes that hold any of each choice of them. For *.simd.c only.
 */
#pragma once

#include "solvers/floodit/bitset/lanes.h"

#define TABLE_VECTORS_A_WORD (16 * 16)

typedef struct subset_table {
    lanes *entries;
    const uint64_t *some, *all; /* the states' union and intersection */
    size_t words;
} subset_table;

static inline bool words_differ(const subset_table *table, size_t word) {
    return table->some[word] != table->all[word];
}

/* `columns` are the sliced states. Words in which they all agree are not read. */
static inline void subset_table_fill(subset_table *table, const lanes *columns) {
    for (size_t word = 0; word < table->words; word++) {
        for (size_t four = 16 * word; words_differ(table, word) && four < 16 * word + 16; four++) {
            lanes *entry = table->entries + 16 * four;
            const lanes a = columns[4 * four], b = columns[4 * four + 1];
            const lanes c = columns[4 * four + 2], d = columns[4 * four + 3];
            const lanes low[4] = {NO_LANES, a, b, a | b}, high[4] = {NO_LANES, c, d, c | d};
#pragma GCC unroll 16
            for (size_t choice = 0; choice < 16; choice++) {
                entry[choice] = low[choice % 4] | high[choice / 4];
            }
        }
    }
}

/* Those of `candidates` that are subsets of `set`, which must hold the states' intersection. */
static inline lanes subsets_of(const subset_table *table, lanes candidates, const uint64_t *set) {
    for (size_t word = table->words; word-- > 0;) {
        if (!words_differ(table, word)) {
            continue;
        }
        const char *entries = (const char *)(table->entries + TABLE_VECTORS_A_WORD * word);
        uint64_t missing = ~set[word];
        lanes outside = NO_LANES;
#pragma GCC unroll 16
        for (size_t four = 0; four < 16; four++) {
            size_t offset = (missing >> 4 * four) % 16 * sizeof(lanes);
            outside |= ((const lanes *)(entries + offset))[16 * four];
        }
        candidates &= ~outside;
    }
    return candidates;
}
