/* Makes an input of a user's problem: a mask, then symbols, markers, a border and numbers. */
#include "gen/custom/parts.h"
#include "solvers/base/grid.h"

#include <stdlib.h>

enum { USUAL_GRIDS = 4, LONG_INPUT_ODDS = 16, CELLS_OF_LONG_INPUT = 2000 };

void gen_frame(unsigned char *cells, size_t rows, size_t cols, unsigned char wall) {
    size_t width = cols + 2;
    memset(cells + (rows + 1) * width, wall, width);
    for (size_t row = rows; row-- > 0;) {
        unsigned char *line = cells + (row + 1) * width;
        memmove(line + 1, cells + row * cols, cols);
        line[0] = line[cols + 1] = wall;
    }
    memset(cells, wall, width);
}

static gb_status add_border(gb_grid *grid, unsigned char wall) {
    if (gb_grid_resize(grid, grid->rows + 2, grid->cols + 2) != GB_OK) {
        return GB_OUT_OF_MEMORY;
    }
    gen_frame(grid->cells, grid->rows - 2, grid->cols - 2, wall);
    return GB_OK;
}

/* Often an end of the range, and often near 0, as a wide range would otherwise never be. Large
 * grids are few and look for overflow, so they get the top more often. */
static int choose_number(gen_canvas *canvas, size_t index, int least, int most) {
    typedef enum { LEAST, MOST, SMALL, ANY } choice;
    static const choice odds[][8] = {{LEAST, MOST, SMALL, SMALL, SMALL, SMALL, ANY, ANY},
                                     {LEAST, MOST, MOST, MOST, SMALL, SMALL, ANY, ANY}};
    bool is_large = gen_area(canvas) > CELLS_OF_LONG_INPUT;
    choice kind = odds[is_large][gen_below(&canvas->random, GB_COUNT(odds[0]))];
    int64_t plainest = gen_clamp(0, least, most);
    int64_t reach = (int64_t)(canvas->rows + canvas->cols);
    if (kind == SMALL) {
        least = plainest - reach > least ? (int)(plainest - reach) : least;
        most = plainest + reach < most ? (int)(plainest + reach) : most;
    }
    return gen_choose(canvas, index, kind == MOST ? most : least, kind == LEAST ? least : most);
}

static gb_status choose_numbers(const gen_rules *rules, gen_canvas *canvas, gb_grid *grid) {
    size_t count = rules->domain.number_count;
    memset(grid->numbers + count, 0, (GB_GRID_NUMBERS - count) * sizeof(int));
    for (size_t i = 0; i < count; i++) {
        int least = rules->domain.numbers[i].least;
        int most = gen_number_ceiling(rules, i, grid);
        if (most < least || choose_number(canvas, i, least, most) > most) {
            return GB_INVALID;
        }
    }
    return GB_OK;
}

static gb_status paint_mask(const gen_rules *rules, gen_canvas *canvas) {
    /* Without markers the top-left is nothing special, so it is left to chance. */
    if (rules->markers.count > 0 || canvas->recipe->family->start != GEN_START_OPEN) {
        gen_prepare_start(canvas);
    }
    size_t places[GEN_MOST_MARKERS];
    if (gen_choose_places(canvas, rules->markers.count, places) != GB_OK) {
        return GB_OUT_OF_MEMORY;
    }
    gen_paint_symbols(rules, canvas);
    for (size_t i = 0; i < rules->markers.count; i++) {
        canvas->cells[places[i]] = rules->markers.cells[i];
    }
    return GB_OK;
}

static gb_status build_grid(const gen_rules *rules, gen_recipe recipe, gb_grid *grid) {
    recipe.rows = gen_inner_side(rules, recipe.rows);
    recipe.cols = gen_inner_side(rules, recipe.cols);
    if (recipe.rows * recipe.cols < rules->markers.count) {
        return GB_INVALID;
    }
    gen_canvas canvas;
    gb_status status = gen_draw(&recipe, grid, &canvas);
    if (status == GB_OK && recipe.family == rules->domain.exhaustive) {
        gen_paint_numbered(rules, &canvas);
    } else if (status == GB_OK) {
        status = paint_mask(rules, &canvas);
    }
    if (status == GB_OK && rules->domain.border) {
        status = add_border(grid, rules->walls.cells[0]);
    }
    return status == GB_OK ? choose_numbers(rules, &canvas, grid) : status;
}

static size_t choose_grid_count(const gen_rules *rules, const gen_recipe *recipe,
                                gen_random *random) {
    size_t affordable = gen_max(2, CELLS_OF_LONG_INPUT / (recipe->rows * recipe->cols));
    size_t most =
        recipe->family == rules->domain.exhaustive ? 1 : gen_min(rules->most_grids, affordable);
    if (affordable == 2 || gen_below(random, LONG_INPUT_ODDS) == 0) {
        return most;
    }
    return gen_between(random, 1, gen_min(most, USUAL_GRIDS));
}

/* A later grid is often smaller than the first, so that what a program fails to clear lies just
 * outside it. A large grid of a timed family keeps its size, and the work stays the same. */
static gb_status build_later_grid(const gen_rules *rules, const gen_recipe *first,
                                  gen_random *random, gb_grid *grid) {
    const gen_domain *domain = &rules->domain;
    gen_recipe recipe = *first;
    recipe.seed = gen_next(random);
    bool steady = first->family->timed && first->rows * first->cols > CELLS_OF_LONG_INPUT / 2;
    if (!steady && gen_below(random, 3) > 0) {
        gen_recipe smaller = recipe;
        smaller.rows = gen_between(random, domain->least_rows, first->rows);
        smaller.cols = domain->square_text ? gen_min(smaller.rows, first->cols)
                                           : gen_between(random, domain->least_cols, first->cols);
        gb_status status = build_grid(rules, smaller, grid);
        if (status != GB_INVALID) {
            return status;
        }
    }
    return build_grid(rules, recipe, grid);
}

gb_status gen_build_custom(const gen_domain *domain, const gen_recipe *asked, gb_grid *grid) {
    const gen_rules *rules = gen_rules_of(domain);
    gen_recipe recipe = *asked;
    /* A side that has one value may not be in the text at all, so it cannot be oversized. */
    recipe.rows = domain->least_rows == domain->most_rows ? domain->most_rows : recipe.rows;
    recipe.cols = domain->least_cols == domain->most_cols ? domain->most_cols : recipe.cols;
    gen_random random = gen_stream(recipe.seed, 0);
    size_t count = choose_grid_count(rules, &recipe, &random);
    gb_status status = build_grid(rules, recipe, grid);
    for (size_t i = 1; status == GB_OK && i < count; i++) {
        grid->next = grid->next ? grid->next : calloc(1, sizeof *grid);
        if (!grid->next) {
            return GB_OUT_OF_MEMORY;
        }
        grid = grid->next;
        status = build_later_grid(rules, &recipe, &random, grid);
    }
    gb_grid_free_rest(grid);
    return status;
}
