/* A whole row of a band as words. */
#pragma once

#include "solvers/lava/bitset/band.h"
#include "solvers/lava/bitset/cells.h"

typedef struct row_view {
    const uint8_t *in;
    uint8_t *out;
    size_t cols, to_next_row;
    uint8_t highest;
} row_view;

GB_INLINE row_view view_row(const lava_band *band, size_t row) {
    const gb_frame *frame = &band->frame;
    return (row_view){gb_frame_in(frame, row, 0), gb_frame_out(frame, row, 0), frame->cols, row + 1 < frame->rows ? frame->in_stride : 0,
                      band->highest};
}

GB_INLINE uint64_t pack_word(row_view row, size_t word) {
    size_t col = word * WORD;
    if (__builtin_expect(col + WORD <= row.cols, 1)) {
        return pack(row.in + col, WORD, row.highest);
    }
    return row.cols >= WORD
               ? pack(row.in + row.cols - WORD, WORD, row.highest) >> (-row.cols % WORD)
               : pack(row.in, row.cols, row.highest);
}

GB_INLINE void paint_word(row_view row, size_t word, uint64_t lava) {
    size_t col = word * WORD;
    if (__builtin_expect(col + WORD <= row.cols, 1)) {
        paint(row.in + col, row.out + col, WORD, lava);
    } else {
        paint(row.in + col, row.out + col, row.cols % WORD, lava);
    }
}

/* Marks every open cell of a row. */
GB_INLINE void paint_open_cells(row_view row) {
    if (row.cols < GB_WIDE) {
        paint(row.in, row.out, row.cols, pack(row.in, row.cols, row.highest));
        return;
    }
    size_t last = row.cols - GB_WIDE;
    gb_wide end = gb_load_wide(row.in + last);
    for (size_t col = 0; col < last; col += GB_WIDE) {
        __builtin_prefetch(row.in + row.to_next_row + col);
        gb_wide cells = gb_load_wide(row.in + col);
        gb_store_wide(row.out + col, MARKED(cells, (gb_wide)(cells <= row.highest)));
    }
    gb_store_wide(row.out + last, MARKED(end, (gb_wide)(end <= row.highest)));
}
