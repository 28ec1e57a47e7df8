/* flowers: a mask's open cells are the flowers, so that a density is their share. */
#include "gen/domains/domain.h"
#include "solvers/base/grid.h"

enum { EMPTY = ' ', FLOWER = '*', STATED_SIDE = 500 };

static const gen_family *const families[] = {
    FAMILY("noise", gen_noise, "flowers at random, at any density", .uses_density = true,
           .setting = 1),
    FAMILY("noise-10", gen_fixed_noise, "10% flowers", TIMED, .setting = 100),
    FAMILY("noise-25", gen_fixed_noise, "25% flowers", TIMED, .setting = 250),
    FAMILY("noise-50", gen_fixed_noise, "50% flowers", TIMED, .setting = 500),
    FAMILY("noise-90", gen_fixed_noise, "90% flowers", TIMED, .setting = 900),
    FAMILY("full", gen_all_open, "a flower in every cell", TIMED),
    FAMILY("empty", gen_all_walls, "no flowers", TIMED),
    FAMILY("eights", gen_isolated_walls, "empty cells with flowers all round", TIMED, TURNS),
    FAMILY("one-flower", gen_one_open_cell, "one flower, anywhere", UNTIMED),
    FAMILY("checkerboard", gen_checkerboard, "a flower in every other cell", TURNS),
    FAMILY("rings", gen_rings, "rings of flowers, from the edge inwards", UNTIMED),
    FAMILY("single-row", gen_open_row, "flowers along the first row", TURNS),
    FAMILY("single-column", gen_open_row, "flowers down the first column", TURNS,
           .transposed = true),
    FAMILY("beds", gen_caves, "smooth beds of flowers", UNTIMED),
    FAMILY("maze", gen_depth_first_maze, "a maze drawn in flowers", TURNS),
};

static gb_status build(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid) {
    (void)domain;
    gen_canvas canvas;
    gb_status status = gen_draw(recipe, grid, &canvas);
    if (status == GB_OK) {
        gen_paint(&canvas, FLOWER, EMPTY);
    }
    return status;
}

static size_t list_symbols(const gen_domain *domain, const gb_grid *grid,
                           unsigned char symbols[256]) {
    (void)domain, (void)grid;
    symbols[0] = EMPTY;
    symbols[1] = FLOWER;
    return 2;
}

static bool repair(const gen_domain *domain, gb_grid *grid) {
    for (size_t i = 0; i < gb_grid_area(grid); i++) {
        grid->cells[i] = grid->cells[i] == FLOWER ? FLOWER : EMPTY;
    }
    return gen_size_fits(domain, grid->rows, grid->cols);
}

const gen_domain gen_flowers_domain = {
    .name = "flowers",
    .families = families,
    .family_count = GB_COUNT(families),
    .most_rows = STATED_SIDE,
    .most_cols = STATED_SIDE,
    .largest_side = GB_MAX_SIDE,
    .symbols = list_symbols,
    .repair = repair,
    .build = build,
    .exhaustive = FAMILY("exhaustive", gen_seed_bits, "every garden in turn", UNTIMED),
    .count = gen_count_masks,
};
