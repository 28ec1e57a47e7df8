#include "gen/canvas.h"
#include "solvers/base/grid.h"

const gen_family *gen_find_family(const gen_domain *domain, const char *name) {
    for (size_t i = 0; i < domain->family_count; i++) {
        if (strcmp(domain->families[i]->name, name) == 0) {
            return domain->families[i];
        }
    }
    return strcmp(domain->exhaustive->name, name) == 0 ? domain->exhaustive : NULL;
}

bool gen_size_fits(const gen_domain *domain, size_t rows, size_t cols) {
    return rows >= domain->least_rows && cols >= domain->least_cols &&
           gen_max(rows, cols) <= domain->largest_side;
}

gen_recipe gen_plain_recipe(const gen_family *family, size_t rows, size_t cols, uint64_t seed) {
    gen_recipe recipe = {family, rows, cols, seed, GEN_UNSET, GEN_UNSET, {0}};
    for (size_t i = 0; i < GB_GRID_NUMBERS; i++) {
        recipe.numbers[i] = GEN_UNSET;
    }
    return recipe;
}

static bool unset_or_within(int value, int least, int most) {
    return value == GEN_UNSET || (value >= least && value <= most);
}

static bool parameters_fit(const gen_domain *domain, const gen_recipe *recipe) {
    for (size_t i = 0; i < domain->number_count; i++) {
        const gen_number *number = &domain->numbers[i];
        if (!unset_or_within(recipe->numbers[i], number->least, number->largest)) {
            return false;
        }
    }
    return unset_or_within(recipe->orientation, 0, GEN_ORIENTATIONS - 1) &&
           unset_or_within(recipe->density, 0, GEN_FULL_DENSITY);
}

gb_status gen_build(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid) {
    if (gen_max(recipe->rows, recipe->cols) > domain->largest_side) {
        return GB_TOO_LARGE;
    }
    if (!gen_size_fits(domain, recipe->rows, recipe->cols) || !parameters_fit(domain, recipe)) {
        return GB_INVALID;
    }
    gb_status status = domain->build(domain, recipe, grid);
    for (size_t i = domain->number_count; i < GB_GRID_NUMBERS; i++) {
        grid->numbers[i] = 0;
    }
    return status;
}

static gb_status pad_to_square(gb_grid *grid, unsigned char padding) {
    size_t rows = grid->rows;
    size_t cols = grid->cols;
    size_t side = gen_max(rows, cols);
    if (gb_grid_resize(grid, side, side) != GB_OK) {
        return GB_OUT_OF_MEMORY;
    }
    memset(grid->cells + rows * side, padding, (side - rows) * side);
    for (size_t row = rows; cols < side && row-- > 0;) {
        memmove(grid->cells + row * side, grid->cells + row * cols, cols);
        memset(grid->cells + row * side + cols, padding, side - cols);
    }
    return GB_OK;
}

gb_status gen_fit_text(const gen_domain *domain, gb_grid *grid) {
    if (grid->rows == 0) {
        grid->cols = 0; /* no text shows the width of no rows */
    }
    for (; domain->square_text && grid; grid = grid->next) {
        if (grid->rows != grid->cols && pad_to_square(grid, domain->padding) != GB_OK) {
            return GB_OUT_OF_MEMORY;
        }
    }
    return GB_OK;
}

const gen_family *gen_exhaustive_family(const gen_domain *domain) {
    return domain->exhaustive;
}

uint64_t gen_exhaustive_count(const gen_domain *domain, size_t rows, size_t cols) {
    return gen_size_fits(domain, rows, cols) ? domain->count(domain, rows, cols) : 0;
}
