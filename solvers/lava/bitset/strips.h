/* A strip's cells in the grid, read and painted by the word. */
#pragma once

#include "solvers/lava/bitset/band.h"

typedef struct strip_view {
    const uint8_t *in[STRIP_ROWS];
    uint8_t *out[STRIP_ROWS];
    size_t cols;
    uint8_t highest;
} strip_view;

/* A grid's odd last row stands for both rows of its strip. */
GB_INLINE strip_view view_strip(const lava_band *band, size_t row) {
    const gb_frame *frame = &band->frame;
    size_t lower = row + 1 < band->rows_to_bottom ? row + 1 : row;
    return (strip_view){{gb_frame_in(frame, row, 0), gb_frame_in(frame, lower, 0)},
                        {gb_frame_out(frame, row, 0), gb_frame_out(frame, lower, 0)},
                        frame->cols,
                        band->highest};
}

GB_INLINE strip_word read_cells(strip_view strip, size_t col, size_t count, size_t overlap,
                                const strip_word *left) {
    return link_cells(pack(strip.in[0] + col, count, strip.highest) >> overlap,
                      pack(strip.in[1] + col, count, strip.highest) >> overlap, left);
}

GB_INLINE strip_word read_word(strip_view strip, size_t word, const strip_word *left) {
    if (__builtin_expect((word + 1) * WORD <= strip.cols, 1)) {
        return read_cells(strip, word * WORD, WORD, 0, left);
    }
    return word > 0 ? read_cells(strip, strip.cols - WORD, WORD, -strip.cols % WORD, left)
                    : read_cells(strip, 0, strip.cols, 0, left);
}

GB_INLINE void paint_cells(strip_view strip, size_t col, size_t count, const strip_word *word) {
    paint(strip.in[0] + col, strip.out[0] + col, count, word->upper & word->lava);
    paint(strip.in[1] + col, strip.out[1] + col, count, word->lower & word->lava);
}

GB_INLINE void paint_word(strip_view strip, size_t index, const strip_word *word) {
    if (__builtin_expect((index + 1) * WORD <= strip.cols, 1)) {
        paint_cells(strip, index * WORD, WORD, word);
    } else {
        paint_cells(strip, index * WORD, strip.cols % WORD, word);
    }
}
