/* Floods tiles of up to 64 cells, a word each, from a stack. A tile is read only when the lava
 * reaches its edge, and every visit takes at least one cell. Bit y * width + x is cell (y, x). */
#include "solvers/lava/bitset/bitset.h"
#include "solvers/lava/bitset/cells.h"

typedef struct tile_shape {
    size_t width, height;
    uint64_t left_edge, right_edge, whole;
} tile_shape;

typedef struct tile {
    uint64_t dry;   /* open cells not yet taken */
    uint64_t seeds; /* dry cells that the lava touches; the tile is on the stack if there are any */
} tile;

typedef struct place {
    uint16_t y, x;
} place;

typedef struct flood {
    gb_frame frame;
    uint8_t highest;
    tile_shape shape;
    size_t down, across;
    tile *tiles;
    place *stack, *top;
    uint8_t *seen; /* the tiles that have been read; the others hold nothing */
} flood;

enum { USUAL_WIDTH = 16, VISIT_COST = 8 };

/* A tile takes 21 bytes. Thin grids get tiles as thin as they are, so that in a grid of any shape
 * that outgrows LAVA_LEAST_MEMORY the tiles hold 42 cells or more on average. */
GB_INLINE tile_shape choose_shape(size_t rows, size_t cols) {
    uint32_t width = USUAL_WIDTH;
    if (cols < 24) {
        width = (uint32_t)cols;
    } else if (rows < 7) {
        width = rows == 1 ? WORD - 1 : WORD / (uint32_t)rows;
        width = width < cols ? width : (uint32_t)cols;
    }
    tile_shape shape = {.width = width, .height = rows * width <= WORD ? rows : WORD / width};
    shape.whole = low_bits(shape.width * shape.height);
    shape.left_edge = shape.whole / low_bits(width);
    shape.right_edge = shape.left_edge << (width - 1);
    return shape;
}

/* The cells of `open` that `lava` can reach without leaving the tile. */
GB_INLINE uint64_t spread(const tile_shape *shape, uint64_t open, uint64_t lava) {
    if (open == shape->whole) {
        return open;
    }
    uint64_t has_right = open & ~shape->right_edge;
    for (;;) {
        /* The carry of a sum runs right to the end of a run in one step. */
        uint64_t right = (has_right + (lava & has_right)) ^ has_right;
        uint64_t vertical = lava << shape->width | lava >> shape->width;
        uint64_t next = lava | (lava >> 1 & has_right) | ((right | vertical) & open);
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
GB_INLINE gb_frame frame_of_tile(const flood *f, size_t y, size_t x) {
    gb_frame part = f->frame;
    size_t row = y * f->shape.height, col = x * f->shape.width;
    part.in = gb_frame_in(&f->frame, row, col);
    part.out = gb_frame_out(&f->frame, row, col);
    part.rows = at_most(part.rows - row, f->shape.height);
    part.cols = at_most(part.cols - col, f->shape.width);
    if (gb_frame_is_contiguous(&part)) {
        part.cols *= part.rows;
        part.rows = 1;
    }
    return part;
}

GB_INLINE uint64_t pack_tile(const flood *f, size_t y, size_t x) {
    gb_frame part = frame_of_tile(f, y, x);
    uint64_t open = 0;
    for (size_t row = 0; row < part.rows; row++) {
        open |= pack(gb_frame_in(&part, row, 0), part.cols, f->highest) << row * f->shape.width;
    }
    return open;
}

static uint64_t read_tile(const flood *f, size_t y, size_t x) {
    return pack_tile(f, y, x);
}

GB_INLINE void paint_tile(const flood *f, size_t y, size_t x, uint64_t lava) {
    gb_frame part = frame_of_tile(f, y, x);
    for (size_t row = 0; row < part.rows; row++) {
        paint(gb_frame_in(&part, row, 0), gb_frame_out(&part, row, 0), part.cols,
              lava >> row * f->shape.width);
    }
}

/* Tells a tile, if there is one there, that the lava is beside its cells `touched`. */
GB_INLINE void touch(flood *f, size_t y, size_t x, uint64_t touched) {
    if (y >= f->down || x >= f->across || !touched) {
        return;
    }
    size_t index = y * f->across + x;
    tile *next = &f->tiles[index];
    if (!f->seen[index]) {
        f->seen[index] = true;
        *next = (tile){read_tile(f, y, x), 0};
    }
    touched &= next->dry;
    if (touched && !next->seeds) {
        *f->top++ = (place){(uint16_t)y, (uint16_t)x};
    }
    next->seeds |= touched;
}

/* Returns the cells taken. */
GB_INLINE uint64_t visit(flood *f, size_t y, size_t x) {
    const tile_shape *shape = &f->shape;
    tile *here = &f->tiles[y * f->across + x];
    uint64_t lava = spread(shape, here->dry, here->seeds);
    *here = (tile){here->dry & ~lava, 0};
    size_t last_row = (shape->height - 1) * shape->width, last_col = shape->width - 1;
    touch(f, y + 1, x, lava >> last_row);
    touch(f, y, x + 1, (lava & shape->right_edge) >> last_col);
    touch(f, y, x - 1, (lava & shape->left_edge) << last_col);
    touch(f, y - 1, x, lava << last_row & shape->whole);
    return lava;
}

static void paint_tiles(const flood *f, size_t lowest) {
    gb_frame_copy(&f->frame, 0);
    for (size_t y = 0; y <= lowest; y++) {
        for (size_t x = 0, index = y * f->across; x < f->across; x++, index++) {
            if (f->seen[index]) {
                paint_tile(f, y, x, pack_tile(f, y, x) & ~f->tiles[index].dry);
            }
        }
    }
}

static void lay_out(flood *f, void *memory) {
    f->down = (uint32_t)(f->frame.rows - 1) / (uint32_t)f->shape.height + 1;
    f->across = (uint32_t)(f->frame.cols - 1) / (uint32_t)f->shape.width + 1;
    size_t count = f->down * f->across;
    f->tiles = memory;
    f->stack = f->top = (place *)(f->tiles + count);
    f->seen = memset(f->stack + count, false, count);
}

bool GB_AT_LEVEL(gb_lava_flood)(lava_job *job, uint64_t budget) {
    flood f = {.frame = job->frame, .highest = job->highest};
    f.shape = choose_shape(f.frame.rows, f.frame.cols);
    lay_out(&f, job->memory);
    touch(&f, 0, 0, 1);
    size_t lowest = 0;
    for (uint64_t spent = 0; f.top > f.stack; job->work++) {
        if (spent > budget) {
            return false;
        }
        place at = *--f.top;
        spent += VISIT_COST + (uint64_t)__builtin_popcountll(visit(&f, at.y, at.x));
        lowest = at.y > lowest ? at.y : lowest;
    }
    paint_tiles(&f, lowest);
    return true;
}
