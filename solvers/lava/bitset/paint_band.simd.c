/* The second pass over a band. A run is lava if it is under lava, or is a top whose label is. */
#include "solvers/lava/bitset/rows.h"
#include "solvers/lava/bitset/runs.h"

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

/* Meets the tops in the order that labelled them. `anchored` holds the lava of the row above. */
static void paint_by_labels(lava_band band) {
    label first = band.anchor + 1;
    const uint8_t *is_dry = narrow(band.sets.parents + first, band.next_label - first);
    for (size_t word = 0, y = band.first_labelled; word < band.words; word++) {
        uint64_t open = y > 0 ? pack_word(view_row(&band, y - 1), word) : 0;
        band.row[word] = (band_word){open, open};
    }
    for (size_t y = band.first_labelled; y < band.end_labelled; y++) {
        row_view cells = view_row(&band, y);
        for (size_t word = 0; word < band.words; word++) {
            band_word above = band.row[word];
            uint64_t open = pack_word(cells, word), tops = run_tops(open, above.open);
            uint64_t seeds = (above.anchored & open) | gb_deposit(pack(is_dry, MOST_RUNS, 0), tops);
            is_dry += __builtin_popcountll(tops);
            band.row[word] = (band_word){open, fill_runs(open, seeds)};
            paint_word(cells, word, band.row[word].anchored);
        }
    }
}

void GB_AT_LEVEL(gb_lava_paint_band)(lava_band *band) {
    if (flatten(band->sets.parents, band->anchor + 1, band->next_label)) {
        for (size_t y = band->first_labelled; y < band->end_labelled; y++) {
            paint_open_cells(view_row(band, y));
        }
    } else {
        paint_by_labels(*band);
    }
    gb_frame_copy(&band->frame, band->end_labelled);
}
