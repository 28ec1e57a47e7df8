/* A strip is two rows. Two open cells of one column are joined, so what is joined within a strip is
 * an unbroken stretch of columns: a run. A run that goes on in the next word counts as two.
 *
 *     above    ..XX..X......XX.        the lower row of the strip above; bit 0 is on the left
 *     upper    .XXX..X..X...XXX
 *     lower    ...XXXX.X.XX...X
 *     links    .XXXXX....X..XX.        joined to the next column
 *     starts   .X......XXX..X..
 *     stops    ..X.....XX.X.X..        first touch of `above`, or else the run's last column
 *     tops     ........XX.X....        the stop of a run that touches nothing above
 */
#pragma once

#include "solvers/lava/bitset/cells.h"

enum { STRIP_ROWS = 2, TOP_BIT = WORD - 1 };

typedef struct strip_word {
    uint64_t upper, lower; /* the open cells */
    uint64_t links;
    uint64_t continues; /* 1 if the first column is joined to the word before, or else 0 */
    uint64_t lava;      /* whole runs, by their columns */
} strip_word;

GB_INLINE strip_word link_cells(uint64_t upper, uint64_t lower, const strip_word *left) {
    return (strip_word){upper, lower, (upper & upper >> 1) | (lower & lower >> 1),
                        (left->upper >> TOP_BIT & upper) | (left->lower >> TOP_BIT & lower), 0};
}

GB_INLINE uint64_t open_columns(const strip_word *word) {
    return word->upper | word->lower;
}

GB_INLINE uint64_t run_starts(const strip_word *word) {
    return open_columns(word) & ~(word->links << 1);
}

GB_INLINE uint64_t touches(const strip_word *above, const strip_word *word) {
    return above->lower & word->upper;
}

GB_INLINE uint64_t run_stops(const strip_word *above, const strip_word *word) {
    uint64_t passed = word->links & ~touches(above, word);
    return (passed + run_starts(word)) & ~passed;
}

GB_INLINE uint64_t run_tops(const strip_word *above, const strip_word *word) {
    return run_stops(above, word) & ~touches(above, word);
}

/* Names the run that holds the lowest bit of `columns` by where it starts: a number below 64. */
GB_INLINE size_t run_slot(uint64_t starts, uint64_t columns) {
    return (size_t)__builtin_clzll(starts & (columns ^ (columns - 1)));
}

/* Each of these extends `seeds` along `links`. */

GB_INLINE uint64_t fill_rightwards(uint64_t links, uint64_t seeds) {
    return seeds | ((links + (seeds & links)) ^ links);
}

/* No carry runs this way, so it goes in doubling steps (Kogge and Stone, 1973). */
GB_INLINE uint64_t fill_leftwards(uint64_t links, uint64_t seeds) {
    for (unsigned step = 1; step < WORD; step *= 2) {
        seeds |= seeds >> step & links;
        links &= links >> step;
    }
    return seeds;
}

GB_INLINE uint64_t fill_runs(uint64_t links, uint64_t seeds) {
    return fill_leftwards(links, fill_rightwards(links, seeds));
}

/* The first of each group of touches that join the same two runs. */
GB_INLINE uint64_t run_contacts(const strip_word *above, const strip_word *word) {
    uint64_t both = above->links & word->links, touched = touches(above, word);
    return touched & ~((fill_rightwards(both, touched) & both) << 1);
}
