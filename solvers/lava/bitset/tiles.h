/* Tiles of up to 64 cells, a word each: bit y * width + x is cell (y, x). */
#pragma once

#include "solvers/lava/bitset/runs.h"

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
 * over 43.5 cells on average. The worst widths are 22 and 33. */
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

/* Extends `lava` both ways by up to seven cells along `links`, which join cells `step` bits apart.
 * A shift past the word is harmless: so long a line has no links. */
GB_INLINE uint64_t extend(uint64_t links, size_t step, uint64_t lava) {
    uint64_t forwards = lava, backwards = lava;
    for (int doubling = 0; doubling < 3; doubling++, step = 2 * step % WORD) {
        forwards |= (forwards & links) << step;
        backwards |= backwards >> step & links;
        links &= links >> step;
    }
    return forwards | backwards;
}

/* The cells of `open` that `lava` reaches without leaving the tile. */
GB_INLINE uint64_t spread(const tile_shape *shape, uint64_t open, uint64_t lava) {
    if (open == shape->whole) {
        return open;
    }
    size_t row = shape->width;
    uint64_t across = open & open >> 1 & ~right_edge(shape), down = open & open >> row;
    uint64_t two_across = across & across >> 1;
    for (;;) {
        if ((lava ^ lava >> 1) & across) {
            uint64_t left = lava | (lava >> 1 & across);
            lava = fill_rightwards(across, lava) | left | (left >> 2 & two_across);
        }
        if ((lava ^ lava >> row) & down) {
            lava = extend(down, row, lava);
        } else if (!((lava ^ lava >> 1) & across)) {
            return lava;
        }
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
