/* floodit: a mask is painted in the first two colours. */
#include "gen/domains/domain.h"
#include "gen/shapes/boards.h"

enum { STATED_SIDE = 400 };

static const gen_family *const families[] = {
    FAMILY("noise", gen_colour_noise, "3 to 5 colours at random", PAINTS),
    FAMILY("noise-4", gen_colour_noise, "4 colours at random", PAINTS, TIMED, .setting = 4),
    FAMILY("noise-6", gen_colour_noise, "6 colours at random", PAINTS, TIMED, .setting = 6),
    FAMILY("one-colour", gen_few_colours, "already solved", PAINTS, TIMED, .setting = 1),
    FAMILY("two-colours", gen_few_colours, "2 colours at random", PAINTS, TIMED, .setting = 2),
    FAMILY("stripes", gen_stripes, "a colour for each row", PAINTS, TIMED, TURNS),
    FAMILY("diagonal-stripes", gen_diagonal_stripes, "a colour for each diagonal", PAINTS, TIMED,
           TURNS),
    FAMILY("rings", gen_colour_rings, "a colour for each ring", PAINTS, TIMED),
    FAMILY("regions", gen_large_regions, "a few large regions", PAINTS, TIMED),
    FAMILY("checkerboard", gen_checkerboard, "2 colours, and every cell a region", TIMED, TURNS),
    FAMILY("maze", gen_depth_first_maze, "a maze in 2 colours", TURNS),
    FAMILY("all-different", gen_different_colours, "a colour for each cell, while colours last",
           PAINTS),
    FAMILY("unused-colours", gen_unused_colours, "only 3 of the colours appear", PAINTS),
    FAMILY("two-digit-colours", gen_two_digit_colours, "3 colours from 10 up", PAINTS),
};

static gb_status build(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid) {
    (void)domain;
    gen_canvas canvas;
    gb_status status = gen_draw(recipe, grid, &canvas);
    if (status == GB_OK && !recipe->family->paints) {
        gen_paint(&canvas, 0, gen_choose(&canvas, GEN_COLOURS, 2, 2) > 1);
    }
    return status;
}

static int colours_of(const gb_grid *grid) {
    return gen_clamp(grid->numbers[GEN_COLOURS], 1, GB_FLOODIT_MAX_COLOURS);
}

static size_t list_colours(const gen_domain *domain, const gb_grid *grid,
                           unsigned char symbols[256]) {
    (void)domain;
    size_t count = (size_t)colours_of(grid);
    for (size_t colour = 0; colour < count; colour++) {
        symbols[colour] = (unsigned char)colour;
    }
    return count;
}

static bool repair(const gen_domain *domain, gb_grid *grid) {
    grid->numbers[GEN_COLOURS] = colours_of(grid);
    gen_clamp_cells(grid, 0, colours_of(grid) - 1);
    return gen_size_fits(domain, grid->rows, grid->cols);
}

const gen_domain gen_floodit_domain = {
    .name = "floodit",
    .families = families,
    .family_count = GB_COUNT(families),
    .least_rows = 1,
    .least_cols = 1,
    .most_rows = STATED_SIDE,
    .most_cols = STATED_SIDE,
    .largest_side = GB_FLOODIT_MAX_SIDE,
    .numbers = {{"colours", 1, GEN_STATED_COLOURS, GB_FLOODIT_MAX_COLOURS}},
    .number_count = 1,
    .symbols = list_colours,
    .repair = repair,
    .build = build,
    .exhaustive = FAMILY("exhaustive", gen_numbered_board,
                         "every board in turn, whatever its colours are called", PAINTS),
    .count = gen_count_boards,
};
