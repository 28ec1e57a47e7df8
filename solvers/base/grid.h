/* Grids that own their cells, and the grids chained after them. All start zeroed. */
#pragma once

#include "solvers/base/text.h"

#include <gridbench.h>

static inline size_t gb_grid_area(const gb_grid *grid) {
    return grid->rows * grid->cols;
}

static inline gb_span gb_answer_span(const gb_answer *answer) {
    return (gb_span){(const char *)answer->bytes, answer->length};
}

/* Makes room for rows * cols cells, keeping the leading bytes. `cells` is never null after it. */
gb_status gb_grid_resize(gb_grid *grid, size_t rows, size_t cols);

/* Makes `copy` equal to `original` and its whole chain, reusing the memory that `copy` has. */
gb_status gb_grid_copy(gb_grid *copy, const gb_grid *original);

/* Frees the grids chained after this one. */
void gb_grid_free_rest(gb_grid *grid);

/* Frees the cells and the chain, and zeroes the struct. */
void gb_grid_free(gb_grid *grid);

/* Leaves only the cells, as any change to them must. */
void gb_grid_drop_values(gb_grid *grid);
