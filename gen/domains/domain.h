/* What the domains share: the form of a table of families, and a step of repair. */
#pragma once

#include "gen/shapes/shapes.h"

#define FAMILY(family_name, shape, description, ...)                                               \
    (&(const gen_family){.name = family_name, .draw = shape, .summary = description, __VA_ARGS__})

#define TIMED .timed = true
#define TURNS .uses_orientation = true
#define PAINTS .paints = true
#define UNTIMED .timed = false

static inline void gen_clamp_cells(gb_grid *grid, int low, int high) {
    unsigned char *cells = grid->cells;
    for (size_t i = 0, area = grid->rows * grid->cols; i < area; i++) {
        cells[i] = (unsigned char)gen_clamp(cells[i], low, high);
    }
}
