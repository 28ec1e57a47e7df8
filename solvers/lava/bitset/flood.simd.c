/* Follows the lava from tile to tile, on a stack. A tile is read only when the lava reaches its
 * edge, and is stacked only when it has gained a cell. */
#include "solvers/lava/bitset/bitset.h"
#include "solvers/lava/bitset/islands.h"
#include "solvers/lava/bitset/tiles.h"

typedef struct tile {
    uint64_t open, lava;
} tile;

typedef struct place {
    uint16_t y, x;
} place;

enum { UNREAD, RESTING, STACKED };

/* 21 bytes a tile, which choose_shape keeps within the allowance. */
typedef struct flood {
    const lava_job *job;
    const tile_shape *shape;
    size_t down, across;
    tile *tiles; /* an UNREAD one holds nothing */
    place *stack, *top;
    uint8_t *states;
} flood;

GB_INLINE flood lay_out(const lava_job *job, const tile_shape *shape) {
    size_t down = (uint32_t)(job->frame->rows - 1) / (uint32_t)shape->height + 1;
    size_t across = (uint32_t)(job->frame->cols - 1) / (uint32_t)shape->width + 1;
    tile *tiles = job->memory;
    place *stack = (place *)(tiles + down * across);
    uint8_t *states = memset(stack + down * across, UNREAD, down * across);
    return (flood){job, shape, down, across, tiles, stack, stack, states};
}

GB_OUTLINE uint64_t read_tile(const lava_job *job, const tile_shape *shape, size_t y, size_t x) {
    return pack_tile(frame_of_tile(job->frame, shape, y, x), shape, job->highest);
}

/* Tells a tile, if there is one there, that the lava is beside its cells `touched`. */
GB_INLINE void touch(flood *f, size_t y, size_t x, uint64_t touched) {
    if (y >= f->down || x >= f->across || !touched) {
        return;
    }
    size_t index = y * f->across + x;
    tile *next = &f->tiles[index];
    if (f->states[index] == UNREAD) {
        f->states[index] = RESTING;
        *next = (tile){read_tile(f->job, f->shape, y, x), 0};
    }
    uint64_t gained = touched & next->open & ~next->lava;
    next->lava |= gained;
    if (gained && f->states[index] == RESTING) {
        f->states[index] = STACKED;
        *f->top++ = (place){(uint16_t)y, (uint16_t)x};
    }
}

GB_INLINE void touch_neighbours(flood *f, size_t y, size_t x, uint64_t lava) {
    const tile_shape *shape = f->shape;
    touch(f, y + 1, x, lava >> last_row_shift(shape));
    if (f->across > 1) {
        touch(f, y, x + 1, (lava & right_edge(shape)) >> (shape->width - 1));
        touch(f, y, x - 1, (lava & shape->left_edge) << (shape->width - 1));
    }
    touch(f, y - 1, x, lava << last_row_shift(shape) & shape->whole);
}

GB_INLINE void paint_tiles(const flood *f) {
    const gb_frame frame = *f->job->frame;
    gb_frame_copy(&frame, 0);
    const uint8_t *end = f->states + f->down * f->across;
    for (const uint8_t *state = f->states; state < end; state++) {
        if (*state == UNREAD && !(state = memchr(state, RESTING, (size_t)(end - state)))) {
            return;
        }
        uint32_t index = (uint32_t)(state - f->states), across = (uint32_t)f->across;
        if (f->tiles[index].lava) {
            gb_frame part = frame_of_tile(&frame, f->shape, index / across, index % across);
            paint_tile(part, f->shape, f->tiles[index].lava);
        }
    }
}

/* A wide fill uses up a budget quickly, as it is a sign that the lava will take much of the grid.
 */
GB_INLINE uint64_t cost_of_visit(uint64_t lava) {
    enum { WIDE_FILL_CELLS = 32, WIDE_FILL_COST = 4 };
    return __builtin_popcountll(lava) > WIDE_FILL_CELLS ? WIDE_FILL_COST : 1;
}

/* Visits tiles until the stack is empty or the budget is spent. Returns the cost. */
GB_INLINE uint64_t drain(flood *f, uint64_t budget) {
    uint64_t cost = 0;
    while (f->top > f->stack && cost < budget) {
        place at = *--f->top;
        size_t index = at.y * f->across + at.x;
        uint64_t lava = spread(f->shape, f->tiles[index].open, f->tiles[index].lava);
        f->tiles[index].lava = lava;
        f->states[index] = RESTING;
        touch_neighbours(f, at.y, at.x, lava);
        cost += budget == LAVA_NO_BUDGET ? 1 : cost_of_visit(lava);
    }
    return cost;
}

GB_OUTLINE bool flood_from(lava_job *job, const tile_shape *shape, tile first, uint64_t budget) {
    if (cost_of_visit(first.lava) > budget) {
        return false;
    }
    flood f = lay_out(job, shape);
    f.tiles[0] = first;
    f.states[0] = RESTING;
    touch_neighbours(&f, 0, 0, first.lava);
    job->work += drain(&f, budget);
    if (f.top > f.stack) {
        job->work += drain(&f, budget_for_islands(job));
    }
    if (f.top > f.stack) {
        return false;
    }
    paint_tiles(&f);
    return true;
}

/* Small grids and small fills end in the first tile, and set up nothing. */
bool GB_AT_LEVEL(gb_lava_flood)(lava_job *job, uint64_t budget) {
    const gb_frame *frame = job->frame;
    const tile_shape *shape = choose_shape(frame->rows, frame->cols);
    gb_frame part = frame_of_tile(frame, shape, 0, 0);
    uint64_t open = pack_tile(part, shape, job->highest), lava = spread(shape, open, 1);
    bool more_below = frame->rows > shape->height, more_beside = frame->cols > shape->width;
    job->work++;
    if ((more_below && lava >> last_row_shift(shape)) ||
        (more_beside && lava & right_edge(shape))) {
        return flood_from(job, shape, (tile){open, lava}, budget);
    }
    if (more_below || more_beside) {
        gb_frame_copy(frame, 0);
    }
    paint_tile(part, shape, lava);
    return true;
}
