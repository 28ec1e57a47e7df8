/* What a family draws on. Most draw a mask of open cells and walls, which a domain then paints. */
#pragma once

#include "gen/gen.h"
#include "gen/random.h"

#include <endian.h>
#include <string.h>

enum { GEN_OPEN, GEN_WALL };

struct gen_canvas {
    unsigned char *cells; /* row by row, with room to finish the last word */
    size_t rows, cols;
    void *spare; /* (rows + 1) * (cols + 1) bytes, aligned for any integer */
    gen_random random;
    const gen_recipe *recipe;
    int setting;  /* the family's */
    int *numbers; /* the grid's: as the recipe has them until a family or the domain chooses */
};

/* Sizes `grid` and draws the recipe's family on it. `canvas` is left on the oriented result. */
gb_status gen_draw(const gen_recipe *recipe, gb_grid *grid, gen_canvas *canvas);

/* Treats a mask's top-left as its family's `start` says. */
void gen_prepare_start(gen_canvas *canvas);

/* Gives the header's number `index` a value from `low` to `high` unless it has one. */
static inline int gen_choose(gen_canvas *canvas, size_t index, int low, int high) {
    if (canvas->numbers[index] == GEN_UNSET) {
        uint64_t choices = (uint64_t)((int64_t)high - low + 1);
        canvas->numbers[index] = (int)(low + (int64_t)gen_below(&canvas->random, choices));
    }
    return canvas->numbers[index];
}

static inline size_t gen_area(const gen_canvas *canvas) {
    return canvas->rows * canvas->cols;
}

static inline unsigned char *gen_cell(const gen_canvas *canvas, size_t row, size_t col) {
    return canvas->cells + row * canvas->cols + col;
}

static inline void gen_fill(gen_canvas *canvas, unsigned char cell) {
    memset(canvas->cells, cell, gen_area(canvas));
}

static inline size_t gen_min(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t gen_max(size_t a, size_t b) {
    return a > b ? a : b;
}

static inline int gen_clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

/* How many cells lie between a cell and the nearest edge. */
static inline size_t gen_depth(const gen_canvas *canvas, size_t row, size_t col) {
    return gen_min(gen_min(row, canvas->rows - 1 - row), gen_min(col, canvas->cols - 1 - col));
}

/* ---- Eight cells at a time: a word holds the first in its low byte on every machine. ---- */

#define GEN_WORD sizeof(uint64_t)
#define GEN_EACH_BYTE UINT64_C(0x0101010101010101)

static inline uint64_t gen_load(const unsigned char *cells) {
    uint64_t word;
    memcpy(&word, cells, sizeof word);
    return le64toh(word);
}

static inline void gen_store(unsigned char *cells, uint64_t word) {
    word = htole64(word);
    memcpy(cells, &word, sizeof word);
}

#define GEN_EVEN_WALLS UINT64_C(0x0001000100010001)
#define GEN_ODD_WALLS (GEN_EVEN_WALLS << 8)

/* Fills a row with a word over and over. It spills into the next row, so go from the top down. */
static inline void gen_repeat(gen_canvas *canvas, size_t row, uint64_t word) {
    unsigned char *cells = gen_cell(canvas, row, 0);
    for (size_t col = 0, cols = canvas->cols; col < cols; col += GEN_WORD) {
        gen_store(cells + col, word);
    }
}

/* Paints eight cells of a mask, from the bytes of `open` and of `wall`. */
static inline void gen_paint_word(unsigned char *cells, uint64_t open, uint64_t wall) {
    uint64_t walls = (gen_load(cells) & GEN_EACH_BYTE) * 0xff;
    gen_store(cells, (open & ~walls) | (wall & walls));
}

/* Paints a whole mask in two symbols. */
void gen_paint(gen_canvas *canvas, unsigned char open, unsigned char wall);
