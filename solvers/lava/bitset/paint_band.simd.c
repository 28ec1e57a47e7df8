/* The second pass over a band. A run is lava if it is under lava, or is a top whose label is. */
#include "solvers/lava/bitset/strips.h"

GB_INLINE void paint_open_vector(const uint8_t *in, uint8_t *out, uint8_t highest, size_t ahead) {
    __builtin_prefetch(in + ahead);
    gb_wide cells = gb_load_wide(in);
    gb_store_wide(out, MARKED(cells, (gb_wide)(cells <= highest)));
}

/* Marks every open one of `count` cells, and meanwhile fetches those `ahead` bytes on. It works on
 * both halves at once, as memory serves two streams faster than one. They may overlap. */
GB_INLINE void paint_open_cells(const uint8_t *in, uint8_t *out, size_t count, uint8_t highest,
                                size_t ahead) {
    if (count <= WORD) {
        paint(in, out, count, pack(in, count, highest));
        return;
    }
    size_t half = ((count - 1) / (2 * (size_t)GB_WIDE) + 1) * GB_WIDE, second = count - half;
    for (size_t at = 0; at < half; at += GB_WIDE) {
        paint_open_vector(in + at, out + at, highest, ahead);
        paint_open_vector(in + second + at, out + second + at, highest, ahead);
    }
}

/* Rows that lie end to end are painted as one. The first pass reads as many rows again next. */
GB_INLINE void paint_open_rows(const lava_band *band, size_t first, size_t end) {
    const gb_frame *frame = &band->frame;
    size_t rows = end - first, step = gb_frame_is_contiguous(frame) ? rows : 1;
    size_t ahead = end + rows <= frame->rows ? rows * frame->in_stride : 0;
    for (size_t row = first; row < end; row += step) {
        paint_open_cells(gb_frame_in(frame, row, 0), gb_frame_out(frame, row, 0),
                         step * frame->cols, band->highest, ahead);
    }
}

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
GB_INLINE void paint_by_labels(const lava_band *band, size_t words, size_t end) {
    const strip_word none = {0};
    label first = band->anchor + 1;
    const uint8_t *is_dry = narrow(band->sets.parents + first, band->next_label - first);
    strip_word *above = band->spare_strip;
    for (size_t i = 0, row = band->unlabelled; i < words; i++) {
        above[i].lower = above[i].lava =
            row > 0 ? read_word(view_strip(band, row - STRIP_ROWS), i, &none).lower : 0;
    }
    for (size_t row = band->unlabelled; row < end; row += STRIP_ROWS) {
        strip_view cells = view_strip(band, row);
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

void GB_AT_LEVEL(gb_lava_paint_band)(const lava_band *restrict band, size_t end) {
    if (flatten(band->sets.parents, band->anchor + 1, band->next_label)) {
        paint_open_rows(band, band->painted, end);
        return;
    }
    paint_open_rows(band, band->painted, band->unlabelled);
    /* The same call twice, so that the compiler builds one for narrow grids with no inner loops. */
    if (band->words == 1) {
        paint_by_labels(band, 1, end);
    } else {
        paint_by_labels(band, band->words, end);
    }
}
