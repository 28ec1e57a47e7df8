/* Makes an input of a user's problem: a mask, then symbols, markers, a border and numbers. */
#include "gen/custom/parts.h"
#include "solvers/base/grid.h"

#include <stdlib.h>

enum { USUAL_GRIDS = 4, LONG_INPUT_ODDS = 16, CELLS_OF_LONG_INPUT = 2000, EDGE_ODDS = 8 };

typedef struct palette {
    const unsigned char *cells;
    size_t count;
} palette;

static void paint_palettes(gen_canvas *canvas, const palette palettes[2]) {
    if (palettes[GEN_OPEN].count == 1 && palettes[GEN_WALL].count == 1) {
        gen_paint(canvas, palettes[GEN_OPEN].cells[0], palettes[GEN_WALL].cells[0]);
        return;
    }
    gen_random random = canvas->random;
    unsigned char *cells = canvas->cells;
    for (size_t i = 0, area = gen_area(canvas); i < area; i++) {
        const palette *kind = &palettes[cells[i]];
        cells[i] = kind->cells[gen_below(&random, kind->count)];
    }
    canvas->random = random;
}

/* With no walls, the later half of the symbols stand in for them. Half the time only some of the
 * symbols are used, so that equal ones form regions. */
static void paint_symbols(const gen_rules *rules, gen_canvas *canvas) {
    palette palettes[] = {{rules->open.cells, rules->open.count},
                          {rules->walls.cells, rules->walls.count}};
    if (rules->walls.count == 0) {
        size_t half = rules->open.count / 2;
        palettes[GEN_OPEN].count = gen_max(half, 1);
        palettes[GEN_WALL] = (palette){rules->open.cells + half, rules->open.count - half};
    }
    bool uses_all = gen_below(&canvas->random, 2);
    for (size_t i = 0; !uses_all && i < GB_COUNT(palettes); i++) {
        size_t count = gen_between(&canvas->random, 1, gen_min(palettes[i].count, 2));
        palettes[i].cells += gen_between(&canvas->random, 0, palettes[i].count - count);
        palettes[i].count = count;
    }
    paint_palettes(canvas, palettes);
}

static gb_status add_border(gb_grid *grid, unsigned char wall) {
    size_t rows = grid->rows;
    size_t cols = grid->cols;
    if (gb_grid_resize(grid, rows + 2, cols + 2) != GB_OK) {
        return GB_OUT_OF_MEMORY;
    }
    memset(grid->cells + (rows + 1) * grid->cols, wall, grid->cols);
    for (size_t row = rows; row-- > 0;) {
        unsigned char *line = grid->cells + (row + 1) * grid->cols;
        memmove(line + 1, grid->cells + row * cols, cols);
        line[0] = line[cols + 1] = wall;
    }
    memset(grid->cells, wall, grid->cols);
    return GB_OK;
}

/* Often an end of the range, and often small, as a wide range would otherwise never be. */
static int choose_number(gen_canvas *canvas, size_t index, int least, int most) {
    int64_t small = (int64_t)least + (int64_t)(canvas->rows + canvas->cols);
    uint64_t kind = gen_below(&canvas->random, EDGE_ODDS);
    if (kind < 2) {
        least = most = kind ? most : least;
    } else if (kind < EDGE_ODDS / 2 + 1 && small < most) {
        most = (int)small;
    }
    return gen_choose(canvas, index, least, most);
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

static gb_status build_grid(const gen_rules *rules, gen_recipe recipe, gb_grid *grid) {
    recipe.rows = gen_inner_side(rules, recipe.rows);
    recipe.cols = gen_inner_side(rules, recipe.cols);
    if (recipe.rows * recipe.cols < rules->markers.count) {
        return GB_INVALID;
    }
    gen_canvas canvas;
    size_t places[GEN_MOST_MARKERS];
    if (gen_draw(&recipe, grid, &canvas) != GB_OK) {
        return GB_OUT_OF_MEMORY;
    }
    /* Without markers the top-left is nothing special, so it is left to chance. */
    if (rules->markers.count > 0 || recipe.family->start != GEN_START_OPEN) {
        gen_prepare_start(&canvas);
    }
    bool exhaustive = recipe.family == rules->domain.exhaustive;
    if (gen_choose_places(&canvas, exhaustive, rules->markers.count, places) != GB_OK) {
        return GB_OUT_OF_MEMORY;
    }
    paint_symbols(rules, &canvas);
    for (size_t i = 0; i < rules->markers.count; i++) {
        grid->cells[places[i]] = rules->markers.cells[i];
    }
    if (rules->bordered && add_border(grid, rules->walls.cells[0]) != GB_OK) {
        return GB_OUT_OF_MEMORY;
    }
    return choose_numbers(rules, &canvas, grid);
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

gb_status gen_build_custom(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid) {
    const gen_rules *rules = gen_rules_of(domain);
    gen_random random = gen_stream(recipe->seed, 0);
    size_t count = choose_grid_count(rules, recipe, &random);
    gb_status status = build_grid(rules, *recipe, grid);
    for (size_t i = 1; status == GB_OK && i < count; i++) {
        grid->next = grid->next ? grid->next : calloc(1, sizeof *grid);
        if (!grid->next) {
            return GB_OUT_OF_MEMORY;
        }
        grid = grid->next;
        status = build_later_grid(rules, recipe, &random, grid);
    }
    gb_grid_free_rest(grid);
    return status;
}
