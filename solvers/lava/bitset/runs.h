/* Runs of open cells in a word. A run that goes on in the next word counts as two.
 *
 *     above   ..XXX.X.....XX..        bit 0 is on the left
 *     row     .XXXXXXX.XX..XXX
 *     starts  .X.......X...X..
 *     stops   ..X.......X..X..        first contact with `above`, or else the run's last cell
 *     tops    ..........X.....        the stop of a run that touches nothing above
 */
#pragma once

#include "solvers/lava/bitset/cells.h"

enum { MOST_RUNS = WORD / 2 };

GB_INLINE uint64_t run_starts(uint64_t row) {
    return row & ~(row << 1);
}

GB_INLINE uint64_t run_stops(uint64_t row, uint64_t above) {
    uint64_t passed = row & row >> 1 & ~above;
    return (passed + run_starts(row)) & ~passed;
}

GB_INLINE uint64_t run_tops(uint64_t row, uint64_t above) {
    return run_stops(row, above) & ~above;
}

/* Names the run that holds the lowest bit of `cells` by where it starts: a number below 64. */
GB_INLINE size_t run_slot(uint64_t starts, uint64_t cells) {
    return (size_t)__builtin_clzll(starts & (cells ^ (cells - 1)));
}

/* Each of these extends `seeds`, which lie within `row`, along their runs. */

GB_INLINE uint64_t fill_rightwards(uint64_t row, uint64_t seeds) {
    return seeds | (row & ~(row + seeds));
}

/* No carry runs this way, so it goes in doubling steps (Kogge and Stone, 1973). */
GB_INLINE uint64_t fill_leftwards(uint64_t row, uint64_t seeds) {
    if (seeds >> 1 & row & ~seeds) {
        for (unsigned step = 1; step < WORD; step *= 2) {
            seeds |= seeds >> step & row;
            row &= row >> step;
        }
    }
    return seeds;
}

GB_INLINE uint64_t fill_runs(uint64_t row, uint64_t seeds) {
    return fill_leftwards(row, fill_rightwards(row, seeds));
}
