/* A band is the rows that one thread sweeps. Each of its tops (see runs.h) gets the next label, and
 * every other run has the label of a run above it. Runs known to be joined to the band's first open
 * cell, its anchor, need no label: a row of bits follows them, a word at a time. */
#pragma once

#include "solvers/lava/bitset/bitset.h"
#include "solvers/lava/bitset/labels.h"

typedef struct band_word {
    uint64_t open, anchored;
} band_word;

typedef struct lava_band {
    gb_frame frame; /* its own rows */
    uint8_t highest;
    bool is_first, is_last;

    size_t words;
    band_word *row, *spare_row; /* the last row labelled */
    label *slots;               /* its runs' labels: 64 a word, by run_slot */
    label_sets sets;
    label anchor, next_label, label_limit; /* the band's range of labels; the lava's is 0 */

    size_t first_labelled; /* in rows before this all open cells are lava, and are painted */
    size_t end_labelled;   /* the lava reaches no row from this one on */
    bool lava_ended;       /* before the seam with the next band */
} lava_band;

/* Labels the band and, unless it is the last, one row more. False if it runs out of labels or hops.
 */
bool GB_AT_LEVEL(gb_lava_label_band)(lava_band *band);

/* Needs the sets complete, with no parent outside the band but label 0. */
void GB_AT_LEVEL(gb_lava_paint_band)(lava_band *band);
