/* lava: an open cell is one no higher than the force. */
#include "gen/domains/domain.h"
#include "solvers/base/grid.h"

enum { FORCE, LOWEST = 1, HIGHEST = 9, STATED_SIDE = 500, MOSTLY_OPEN = 850 };

/* Eight numbers below `bound`, about half of them 0: heights crowd on either side of the force. */
static uint64_t small_offsets(uint64_t bits, int bound) {
    uint64_t sixteenths = bits & (bits >> 4 & GEN_EACH_BYTE) * 15;
    return sixteenths * (uint64_t)bound >> 4 & 15 * GEN_EACH_BYTE;
}

/* A force of 0 leaves no height for an open cell, nor 9 for a wall: they get the nearest. */
static void paint_heights(gen_canvas *canvas) {
    int force = gen_choose(canvas, FORCE, LOWEST, HIGHEST - 1);
    int open = gen_clamp(force, LOWEST, HIGHEST);
    int wall = gen_clamp(force + 1, LOWEST, HIGHEST);
    gen_random random = canvas->random;
    unsigned char *cells = canvas->cells;
    for (size_t i = 0, area = gen_area(canvas); i < area; i += GEN_WORD) {
        uint64_t bits = gen_next(&random);
        gen_paint_word(
            cells + i, (uint64_t)('0' + open) * GEN_EACH_BYTE - small_offsets(bits, open),
            (uint64_t)('0' + wall) * GEN_EACH_BYTE + small_offsets(bits, HIGHEST + 1 - wall));
    }
}

static void uniform_heights(gen_canvas *canvas) {
    gen_choose(canvas, FORCE, 0, HIGHEST);
    gen_spread(canvas, (const unsigned char *)"123456789", HIGHEST);
}

static void hills(gen_canvas *canvas) {
    gen_relief(canvas);
    unsigned char *cells = canvas->cells;
    for (size_t i = 0, area = gen_area(canvas); i < area; i++) {
        cells[i] = (unsigned char)('0' + gen_clamp(cells[i] / 22, LOWEST, HIGHEST));
    }
    int start = cells[0] - '0';
    gen_choose(canvas, FORCE, gen_clamp(start, 5, HIGHEST), gen_clamp(start, 7, HIGHEST));
}

/* The setting is how far the start stands above the force. */
static void start_near_force(gen_canvas *canvas) {
    gen_scatter(canvas, MOSTLY_OPEN);
    paint_heights(canvas);
    int height = gen_clamp(canvas->numbers[FORCE] + canvas->setting, LOWEST, HIGHEST);
    canvas->cells[0] = (unsigned char)('0' + height);
}

/* The setting is the force. */
static void extreme_force(gen_canvas *canvas) {
    gen_choose(canvas, FORCE, canvas->setting, canvas->setting);
    gen_scatter(canvas, MOSTLY_OPEN);
    canvas->cells[0] = GEN_OPEN;
    paint_heights(canvas);
}

#define JOINED TURNS, .start = GEN_START_JOINED
#define SPANNING .start = GEN_START_EDGES

/* A problem file gets every family here that draws a mask. */
static const gen_family *const families[] = {
    FAMILY("noise", gen_noise, "open cells at random, at any density", .uses_density = true,
           .setting = 2, .start = GEN_START_OPEN),
    FAMILY("open", gen_all_open, "no walls", TIMED),
    FAMILY("noise-60", gen_fixed_noise, "60% open", TIMED, SPANNING, .setting = 600),
    FAMILY("noise-67", gen_fixed_noise, "67% open", TIMED, SPANNING, .setting = 667),
    FAMILY("noise-78", gen_fixed_noise, "78% open", TIMED, SPANNING, .setting = 778),
    FAMILY("noise-90", gen_fixed_noise, "90% open", TIMED, SPANNING, .setting = 900),
    FAMILY("snake-rows", gen_snake, "one corridor, to and fro along the rows", TIMED, JOINED),
    FAMILY("snake-columns", gen_snake, "one corridor, down and up the columns", TIMED, JOINED,
           .transposed = true),
    FAMILY("spiral", gen_spiral, "one corridor that winds to the centre", TIMED, JOINED),
    FAMILY("maze", gen_depth_first_maze, "a depth-first maze: long, winding ways", TIMED, JOINED),
    FAMILY("staircases", gen_staircases, "one corridor of diagonal staircases", TIMED, JOINED),
    FAMILY("comb", gen_comb, "an open row, with a tooth in every other column", TIMED, JOINED),
    FAMILY("isolated-walls", gen_isolated_walls, "a lattice of one-cell walls", TIMED, JOINED),
    FAMILY("maze-prim", gen_prim_maze, "a maze of many short dead ends", TIMED, JOINED),
    FAMILY("maze-sidewinder", gen_sidewinder_maze, "a maze of runs along the rows", JOINED),
    FAMILY("maze-braided", gen_braided_maze, "a maze with loops", TIMED, JOINED),
    FAMILY("rooms", gen_rooms, "rooms with a door in each wall", TIMED, JOINED, .setting = 10),
    FAMILY("wide-maze", gen_depth_first_maze, "a maze of corridors up to 4 wide", TIMED, JOINED,
           .widening = 4),
    FAMILY("wide-snake", gen_snake, "a snake up to 3 wide", TIMED, JOINED, .widening = 3),
    FAMILY("wide-spiral", gen_spiral, "a spiral up to 5 wide", JOINED, .widening = 5),
    FAMILY("barbs", gen_barbs, "corridors lined with dead ends", TIMED, JOINED),
    FAMILY("barbs-ditch", gen_barbs, "barbs beside a dry ditch: too many to label", TIMED,
           .setting = 1),
    FAMILY("h-tree", gen_h_tree, "a fractal tree: a long queue for a breadth-first search",
           UNTIMED),
    FAMILY("percolation", gen_fixed_noise, "59.3% open, where a cluster first spans the grid",
           SPANNING, .setting = 593),
    FAMILY("noise-50", gen_fixed_noise, "50% open: the lava keeps to the edges of busy land",
           SPANNING, .setting = 500),
    FAMILY("caves", gen_caves, "smooth open areas between smooth walls", SPANNING),
    FAMILY("checkerboard", gen_checkerboard, "open cells that touch only at corners", TURNS,
           .start = GEN_START_OPEN),
    FAMILY("rings", gen_rings, "closed rings, open and wall by turns", UNTIMED),
    FAMILY("single-row", gen_open_row, "only the first row is open", UNTIMED),
    FAMILY("single-column", gen_open_row, "only the first column is open", .transposed = true),
    FAMILY("walls", gen_all_walls, "nothing is open", UNTIMED),
    FAMILY("uniform", uniform_heights, "every height and force equally likely", PAINTS),
    FAMILY("terrain", hills, "smooth hills and valleys", PAINTS),
    FAMILY("blocked-start", start_near_force, "the start is 1 above the force", PAINTS,
           .setting = 1),
    FAMILY("start-equal", start_near_force, "the start is as high as the force", PAINTS),
    FAMILY("force-0", extreme_force, "low ground and a force of 0, which takes nothing", PAINTS),
    FAMILY("force-9", extreme_force, "a force of 9, which takes everything", PAINTS,
           .setting = HIGHEST),
};

static gb_status build(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid) {
    (void)domain;
    gen_canvas canvas;
    gb_status status = gen_draw(recipe, grid, &canvas);
    if (status == GB_OK && !recipe->family->paints) {
        gen_prepare_start(&canvas);
        paint_heights(&canvas);
    }
    return status;
}

static size_t list_heights(const gen_domain *domain, const gb_grid *grid,
                           unsigned char symbols[256]) {
    (void)domain, (void)grid;
    static const unsigned char heights[HIGHEST] = "192345678";
    memcpy(symbols, heights, sizeof heights);
    return sizeof heights;
}

static bool repair(const gen_domain *domain, gb_grid *grid) {
    grid->numbers[FORCE] = gen_clamp(grid->numbers[FORCE], 0, HIGHEST);
    gen_clamp_cells(grid, '0' + LOWEST, '0' + HIGHEST);
    return gen_size_fits(domain, grid->rows, grid->cols);
}

const gen_domain gen_lava_domain = {
    .name = "lava",
    .families = families,
    .family_count = GB_COUNT(families),
    .least_rows = 1,
    .least_cols = 1,
    .most_rows = STATED_SIDE,
    .most_cols = STATED_SIDE,
    .largest_side = GB_MAX_SIDE,
    .square_text = true,
    .padding = '0' + HIGHEST,
    .numbers = {{"force", 0, HIGHEST, HIGHEST}},
    .number_count = 1,
    .symbols = list_heights,
    .repair = repair,
    .build = build,
    .exhaustive = FAMILY("exhaustive", gen_seed_bits, "every mask in turn", UNTIMED),
    .count = gen_count_masks,
};
