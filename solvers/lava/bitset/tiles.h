/* Tiles of up to 64 cells, a word each: bit y * width + x is cell (y, x). */
#pragma once

#include "solvers/lava/bitset/cells.h"

typedef struct tile_shape {
    size_t width, height;
    uint64_t left_edge, whole;
} tile_shape;

enum { USUAL_WIDTH = 16, USUAL_HEIGHT = WORD / USUAL_WIDTH };

#define FIRST_BITS(count) (UINT64_MAX >> (WORD - (count)))
#define WHOLE_TILE(width) FIRST_BITS(WORD / (width) * (width))
#define TILE_SHAPE(width)                                                                          \
    { width, WORD / (width), WHOLE_TILE(width) / FIRST_BITS(width), WHOLE_TILE(width) }

/* A thin grid gets tiles as thin as itself, so that however a large grid is shaped its tiles hold
 * at least 42 cells on average. */
GB_INLINE const tile_shape *choose_shape(size_t rows, size_t cols) {
    static const tile_shape by_cols[] = {GB_8_LANES(TILE_SHAPE, 1), GB_8_LANES(TILE_SHAPE, 9),
                                         GB_8_LANES(TILE_SHAPE, 17)};
    static const tile_shape by_rows[] = {TILE_SHAPE(63), TILE_SHAPE(32), TILE_SHAPE(21),
                                         TILE_SHAPE(16), TILE_SHAPE(12), TILE_SHAPE(10)};
    if (cols <= sizeof by_cols / sizeof *by_cols) {
        return &by_cols[cols - 1];
    }
    return rows <= sizeof by_rows / sizeof *by_rows ? &by_rows[rows - 1]
                                                    : &by_cols[USUAL_WIDTH - 1];
}

GB_INLINE uint64_t right_edge(const tile_shape *shape) {
    return shape->left_edge << (shape->width - 1);
}

/* How far a bit moves from a tile's first row to its last. */
GB_INLINE size_t last_row_shift(const tile_shape *shape) {
    return (shape->height - 1) * shape->width;
}

/* The cells of `open` that `lava` reaches without leaving the tile. The loop waits on its own
 * result, so each round goes two cells each way, and rightwards as far as a sum's carry runs. */
GB_INLINE uint64_t spread(const tile_shape *shape, uint64_t open, uint64_t lava) {
    if (open == shape->whole) {
        return open;
    }
    size_t row = shape->width, two_rows = 2 * row % WORD;
    uint64_t has_right = open & open >> 1 & ~right_edge(shape);
    uint64_t two_right = has_right & has_right >> 1;
    uint64_t two_below = shape->height > 2 ? open & open >> row & open >> two_rows : 0;
    uint64_t two_above = two_below << two_rows;
    for (;;) {
        uint64_t right = (has_right + (lava & has_right)) ^ has_right;
        uint64_t left = (lava >> 1 & has_right) | (lava >> 2 & two_right);
        uint64_t near = (lava << row | lava >> row) & open;
        uint64_t far = (lava << two_rows & two_above) | (lava >> two_rows & two_below);
        uint64_t next = lava | left | right | near | far;
        if (next == lava) {
            return lava;
        }
        lava = next;
    }
}

GB_INLINE size_t at_most(size_t size, size_t limit) {
    return size < limit ? size : limit;
}

/* The part of the grid under a tile. Rows that lie end to end are given as one. */
GB_INLINE gb_frame frame_of_tile(const gb_frame *frame, const tile_shape *shape, size_t y,
                                 size_t x) {
    size_t row = y * shape->height, col = x * shape->width;
    size_t rows = at_most(frame->rows - row, shape->height);
    size_t cols = at_most(frame->cols - col, shape->width);
    bool joined = cols == shape->width && frame->in_stride == cols && frame->out_stride == cols;
    return (gb_frame){gb_frame_in(frame, row, col),
                      frame->in_stride,
                      gb_frame_out(frame, row, col),
                      frame->out_stride,
                      joined ? 1 : rows,
                      joined ? rows * cols : cols};
}

GB_INLINE uint64_t pack_rows(gb_frame part, size_t width, uint8_t highest) {
    uint64_t open = 0;
    for (size_t row = 0; row < part.rows; row++) {
        open |= pack(gb_frame_in(&part, row, 0), part.cols, highest) << row * width;
    }
    return open;
}

GB_INLINE void paint_rows(gb_frame part, size_t width, uint64_t lava) {
    for (size_t row = 0; row < part.rows; row++, lava >>= width) {
        paint(gb_frame_in(&part, row, 0), gb_frame_out(&part, row, 0), part.cols, lava);
    }
}

GB_INLINE bool is_usual(gb_frame part, const tile_shape *shape) {
    return part.cols == USUAL_WIDTH && part.rows == USUAL_HEIGHT && shape->width == USUAL_WIDTH;
}

/* These two repeat their call so that the compiler builds the usual case with its sizes known. */

GB_INLINE uint64_t pack_tile(gb_frame part, const tile_shape *shape, uint8_t highest) {
    return is_usual(part, shape) ? pack_rows(part, USUAL_WIDTH, highest)
                                 : pack_rows(part, shape->width, highest);
}

GB_INLINE void paint_tile(gb_frame part, const tile_shape *shape, uint64_t lava) {
    if (is_usual(part, shape)) {
        paint_rows(part, USUAL_WIDTH, lava);
    } else {
        paint_rows(part, shape->width, lava);
    }
}
