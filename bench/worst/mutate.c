#include "bench/worst/mutate.h"

#include "solvers/base/grid.h"

#include <glib.h>

enum { STEPS_IN_A_RANGE = 25, CELLS_A_SPECK = 16 };

/* Half the time a small step, to climb a peak such as a percolation threshold. */
static int vary_number(int value, int least, int most, gen_random *random) {
    int64_t range = (int64_t)most - least;
    if (value == GEN_UNSET || gen_below(random, 2) == 0) {
        return (int)(least + (int64_t)gen_below(random, (uint64_t)range + 1));
    }
    int64_t step = (int64_t)gen_between(random, 1, (uint64_t)range / STEPS_IN_A_RANGE + 1);
    int64_t moved = value + (gen_below(random, 2) == 0 ? step : -step);
    return (int)CLAMP(moved, least, most);
}

void mutate_recipe(const gen_domain *domain, const gen_recipe *fixed, gen_recipe *recipe,
                   gen_random *random) {
    enum { ORIENTATION, DENSITY, SEED, FIRST_NUMBER };
    size_t choice = gen_below(random, FIRST_NUMBER + domain->number_count);
    size_t number = choice - FIRST_NUMBER;
    const gen_family *family = recipe->family;
    if (choice == ORIENTATION && family->uses_orientation && fixed->orientation == GEN_UNSET) {
        recipe->orientation = (int)gen_below(random, GEN_ORIENTATIONS);
    } else if (choice == DENSITY && family->uses_density && fixed->density == GEN_UNSET) {
        recipe->density = vary_number(recipe->density, 0, GEN_FULL_DENSITY, random);
    } else if (choice >= FIRST_NUMBER && fixed->numbers[number] == GEN_UNSET) {
        const gen_number *range = &domain->numbers[number];
        recipe->numbers[number] =
            vary_number(recipe->numbers[number], range->least, range->most, random);
    } else {
        recipe->seed = gen_below(random, UINT32_MAX);
    }
}

typedef struct patch {
    size_t top, left, rows, cols;
} patch;

typedef struct editor {
    gb_grid *grid;
    gen_random *random;
    unsigned char symbols[256];
    size_t symbol_count;
} editor;

/* Every scale is about as likely as any other. */
static size_t random_length(gen_random *random, size_t most) {
    size_t scale = most >> gen_below(random, g_bit_storage(most));
    return gen_between(random, (scale + 1) / 2, scale);
}

static patch place_patch(const editor *edit, size_t rows, size_t cols) {
    size_t top = gen_below(edit->random, edit->grid->rows - rows + 1);
    size_t left = gen_below(edit->random, edit->grid->cols - cols + 1);
    return (patch){top, left, rows, cols};
}

static patch random_patch(const editor *edit) {
    size_t rows = random_length(edit->random, edit->grid->rows);
    size_t cols = random_length(edit->random, edit->grid->cols);
    return place_patch(edit, rows, cols);
}

static unsigned char *cell_of(const editor *edit, patch area, size_t row, size_t col) {
    return &edit->grid->cells[(area.top + row) * edit->grid->cols + area.left + col];
}

static unsigned char random_symbol(const editor *edit) {
    return edit->symbols[gen_below(edit->random, edit->symbol_count)];
}

static void speckle(const editor *edit) {
    patch area = random_patch(edit);
    for (size_t left = area.rows * area.cols / CELLS_A_SPECK + 1; left > 0; left--) {
        size_t row = gen_below(edit->random, area.rows);
        size_t col = gen_below(edit->random, area.cols);
        *cell_of(edit, area, row, col) = random_symbol(edit);
    }
}

static void tile(const editor *edit, patch source, patch target) {
    for (size_t row = 0; row < target.rows; row++) {
        for (size_t col = 0; col < target.cols; col++) {
            *cell_of(edit, target, row, col) =
                *cell_of(edit, source, row % source.rows, col % source.cols);
        }
    }
}

/* A thin patch is a wall or a corridor. */
static void paint(const editor *edit) {
    patch area = random_patch(edit);
    *cell_of(edit, area, 0, 0) = random_symbol(edit);
    tile(edit, (patch){area.top, area.left, 1, 1}, area);
}

static void copy_patch(const editor *edit) {
    patch source = random_patch(edit);
    tile(edit, source, place_patch(edit, source.rows, source.cols));
}

/* One costly spot is lost in the noise of a large grid, but not once it is everywhere. */
static void repeat_patch(const editor *edit) {
    patch source = random_patch(edit);
    source.top -= source.top % source.rows;
    source.left -= source.left % source.cols;
    if (gen_below(edit->random, 2) == 0) {
        size_t row = gen_below(edit->random, source.rows);
        size_t col = gen_below(edit->random, source.cols);
        *cell_of(edit, source, row, col) = random_symbol(edit);
    }
    tile(edit, source, (patch){0, 0, edit->grid->rows, edit->grid->cols});
}

bool mutate_grid(const gen_domain *domain, gb_grid *grid, gen_random *random) {
    static void (*const edits[])(const editor *) = {speckle, paint, copy_patch, repeat_patch};
    editor edit = {.grid = grid, .random = random};
    edit.symbol_count = domain->symbols(domain, grid, edit.symbols);
    if (gb_grid_area(grid) == 0 || edit.symbol_count == 0) {
        return false;
    }
    edits[gen_below(random, GB_COUNT(edits))](&edit);
    return domain->repair(domain, grid);
}
