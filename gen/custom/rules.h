/* A user's own problem, as plain data, and the domain that follows from it. */
#pragma once

#include "gen/gen.h"

enum { GEN_MOST_MARKERS = 32, GEN_MOST_FAMILIES = 64 };

typedef struct gen_symbols {
    unsigned char cells[256];
    size_t count;
} gen_symbols;

typedef enum gen_measure {
    GEN_CAP_NONE,
    GEN_CAP_ROWS,
    GEN_CAP_COLS,
    GEN_CAP_SHORTER_SIDE,
    GEN_CAP_CELLS
} gen_measure;

/* What a number of the header may not exceed, besides its own `most`. */
typedef struct gen_cap {
    gen_measure measure;
    int offset;
} gen_cap;

typedef struct gen_rules {
    /* The caller sets the name, the sizes, `square_text`, `border` and the numbers. */
    gen_domain domain;
    gen_cap caps[GB_GRID_NUMBERS];
    gen_symbols open, walls, markers; /* no cell is in two, and `open` is not empty */
    size_t plainest;                  /* the open symbol that shrinking aims for */
    size_t most_grids;                /* in one input */

    const gen_family *families[GEN_MOST_FAMILIES];
} gen_rules;

/* Fills in the rest of `rules->domain`, after which `rules` must not move. */
void gen_complete_rules(gen_rules *rules);

/* The most that number `index` can be in a grid of this size; it may be less than its least. */
int gen_number_ceiling(const gen_rules *rules, size_t index, const gb_grid *grid);

bool gen_has_symbol(const gen_symbols *symbols, unsigned char cell);

/* Whether this cell must be a wall. */
bool gen_is_border(const gen_rules *rules, const gb_grid *grid, size_t row, size_t col);
