/* The second pass over a band. A run is lava if it is under lava, or is a top whose label is. */
#include "solvers/lava/bitset/strips.h"

/* Replaces each parent by the root. Returns whether all of them are the lava's. */
static bool flatten(label *parents, label first, label end) {
    label any_root = 0;
    for (label own = first; own < end; own++) {
        any_root |= parents[own] = parents[parents[own]];
    }
    return any_root == 0;
}

/* Shrinks the roots, where they lie, to a byte each: 0 for lava. */
static const uint8_t *narrow(label *roots, size_t count) {
    uint8_t *is_dry = (uint8_t *)roots;
    for (size_t i = 0; i < count; i++) {
        is_dry[i] = roots[i] != 0;
    }
    return is_dry;
}

/* Meets the tops in the order that labelled them. */
GB_INLINE void paint_by_labels(lava_band band, size_t words, size_t end) {
    const strip_word none = {0};
    label first = band.anchor + 1;
    const uint8_t *is_dry = narrow(band.sets.parents + first, band.next_label - first);
    strip_word *above = band.spare_strip;
    for (size_t i = 0, row = band.painted; i < words; i++) {
        above[i].lower = above[i].lava =
            row > 0 ? read_word(view_strip(&band, row - STRIP_ROWS), i, &none).lower : 0;
    }
    for (size_t row = band.painted; row < end; row += STRIP_ROWS) {
        strip_view cells = view_strip(&band, row);
        for (size_t i = 0; i < words; i++) {
            strip_word word = read_word(cells, i, &none);
            uint64_t tops = run_tops(&above[i], &word);
            uint64_t seeds = gb_deposit(pack(is_dry, WORD, 0), tops);
            is_dry += __builtin_popcountll(tops);
            word.lava = fill_runs(word.links, seeds | (above[i].lava & touches(&above[i], &word)));
            above[i].lower = word.lower;
            above[i].lava = word.lava;
            paint_word(cells, i, &word);
        }
    }
}

void GB_AT_LEVEL(gb_lava_paint_band)(const lava_band *band, size_t end) {
    if (flatten(band->sets.parents, band->anchor + 1, band->next_label)) {
        const lava_band own = *band; /* stores to cells cannot change a copy */
        for (size_t row = own.painted; row < end; row += STRIP_ROWS) {
            paint_open_cells(&own, row);
        }
    } else {
        paint_by_labels(*band, band->words, end);
    }
}
