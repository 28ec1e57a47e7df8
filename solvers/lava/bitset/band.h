/* A band is the strips that one thread sweeps. Each of its tops (see runs.h) gets the next label,
 * and every other run has the label of a run above it. The band's first run is its anchor. Runs
 * known to be joined to it need no label: the `lava` bits follow them, a word at a time. In any
 * band but the first, that is a guess which the anchor's own label later settles. */
#pragma once

#include "solvers/lava/bitset/bitset.h"
#include "solvers/lava/bitset/labels.h"
#include "solvers/lava/bitset/runs.h"

typedef struct lava_band {
    gb_frame frame;        /* its own rows: an even number, unless they are the grid's last */
    size_t rows_to_bottom; /* of the grid */
    uint8_t highest;
    bool is_first;

    size_t words;
    strip_word *strip, *spare_strip; /* the last strip read, and the one above it */
    label *slots;                    /* its runs' labels: 64 a word, by run_slot */
    label_sets sets;
    label anchor, next_label, label_limit; /* the band's range of labels; the lava's is 0 */

    /* Counts of rows from the band's top, each at least the one before. */
    size_t painted;
    size_t unlabelled; /* from `painted` to here, and in the last strip, open means lava */
    size_t reached;    /* the lava gets to no later row */
    uint64_t labels_settled;
} lava_band;

/* Labels the band and the next strip, if there is one. False if it runs out of labels or hops. */
bool GB_AT_LEVEL(gb_lava_label_band)(lava_band *restrict band);

/* Paints the rows from `painted` up to `end`, and uses up their labels. Needs the sets complete,
 * with no parent outside the band but label 0. */
void GB_AT_LEVEL(gb_lava_paint_band)(const lava_band *restrict band, size_t end);
