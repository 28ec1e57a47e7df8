#include "solvers/base/grid.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

void gb_grid_drop_values(gb_grid *grid) {
    free(grid->values);
    grid->values = NULL;
}

static gb_status copy_values(gb_grid *copy, const gb_grid *original) {
    size_t bytes = gb_grid_area(original) * sizeof *original->values;
    copy->values = malloc(bytes);
    if (!copy->values) {
        return GB_OUT_OF_MEMORY;
    }
    memcpy(copy->values, original->values, bytes);
    return GB_OK;
}

gb_status gb_grid_resize(gb_grid *grid, size_t rows, size_t cols) {
    size_t area = rows * cols;
    gb_grid_drop_values(grid);
    /* The fuzzer resizes one grid a million times a second, so memory is never given back. */
    if (!grid->cells || area > malloc_usable_size(grid->cells)) {
        unsigned char *cells = realloc(grid->cells, area > 0 ? area : 1);
        if (!cells) {
            return GB_OUT_OF_MEMORY;
        }
        grid->cells = cells;
    }
    grid->rows = rows;
    grid->cols = cols;
    return GB_OK;
}

gb_status gb_grid_copy(gb_grid *copy, const gb_grid *original) {
    for (;; copy = copy->next, original = original->next) {
        if (gb_grid_resize(copy, original->rows, original->cols) != GB_OK ||
            (original->values && copy_values(copy, original) != GB_OK)) {
            return GB_OUT_OF_MEMORY;
        }
        if (gb_grid_area(original) > 0) {
            memcpy(copy->cells, original->cells, gb_grid_area(original));
        }
        memcpy(copy->numbers, original->numbers, sizeof copy->numbers);
        if (!original->next) {
            gb_grid_free_rest(copy);
            return GB_OK;
        }
        if (!copy->next) {
            copy->next = calloc(1, sizeof *copy->next);
        }
        if (!copy->next) {
            return GB_OUT_OF_MEMORY;
        }
    }
}

void gb_grid_free_rest(gb_grid *grid) {
    while (grid->next) {
        gb_grid *second = grid->next;
        grid->next = second->next;
        free(second->cells);
        free(second->values);
        free(second);
    }
}

void gb_grid_free(gb_grid *grid) {
    gb_grid_free_rest(grid);
    free(grid->cells);
    free(grid->values);
    *grid = (gb_grid){0};
}
