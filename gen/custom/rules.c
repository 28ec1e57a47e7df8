#include "gen/custom/parts.h"
#include "solvers/base/grid.h"

int gen_number_ceiling(const gen_rules *rules, size_t index, const gb_grid *grid) {
    const size_t measures[] = {[GEN_CAP_NONE] = INT_MAX,
                               [GEN_CAP_ROWS] = grid->rows,
                               [GEN_CAP_COLS] = grid->cols,
                               [GEN_CAP_SHORTER_SIDE] = gen_min(grid->rows, grid->cols),
                               [GEN_CAP_CELLS] = gb_grid_area(grid)};
    gen_cap cap = rules->caps[index];
    return gen_clamp(rules->domain.numbers[index].most, INT_MIN,
                     (int)measures[cap.measure] + cap.offset);
}

bool gen_has_symbol(const gen_symbols *symbols, unsigned char cell) {
    return memchr(symbols->cells, cell, symbols->count);
}

bool gen_is_border(const gen_rules *rules, const gb_grid *grid, size_t row, size_t col) {
    return rules->domain.border &&
           (row == 0 || col == 0 || row + 1 == grid->rows || col + 1 == grid->cols);
}

static size_t list_symbols(const gen_domain *domain, const gb_grid *grid,
                           unsigned char symbols[256]) {
    (void)grid;
    const gen_rules *rules = gen_rules_of(domain);
    const gen_symbols *open = &rules->open;
    unsigned char *end =
        mempcpy(symbols, open->cells + rules->plainest, open->count - rules->plainest);
    for (size_t i = rules->plainest; i-- > 0;) {
        *end++ = open->cells[i];
    }
    end = mempcpy(end, rules->walls.cells, rules->walls.count);
    end = mempcpy(end, rules->markers.cells, rules->markers.count);
    return (size_t)(end - symbols);
}

static void repair_border(const gen_rules *rules, gb_grid *grid) {
    for (size_t row = 0; rules->domain.border && row < grid->rows; row++) {
        size_t step = gen_is_border(rules, grid, row, 1) ? 1 : grid->cols - 1;
        for (size_t col = 0; col < grid->cols; col += step) {
            unsigned char *cell = &grid->cells[row * grid->cols + col];
            *cell = gen_has_symbol(&rules->walls, *cell) ? *cell : rules->walls.cells[0];
        }
    }
}

/* Puts a marker on the first cell within the border that is one of `symbols`. */
static bool place_marker(const gen_rules *rules, gb_grid *grid, const gen_symbols *symbols,
                         unsigned char marker) {
    for (size_t i = 0; i < gb_grid_area(grid); i++) {
        if (gen_has_symbol(symbols, grid->cells[i]) &&
            !gen_is_border(rules, grid, i / grid->cols, i % grid->cols)) {
            grid->cells[i] = marker;
            return true;
        }
    }
    return false;
}

/* Keeps the first of a marker, and returns whether there is one. */
static bool drop_repeats(const gen_rules *rules, gb_grid *grid, unsigned char marker) {
    unsigned char *end = grid->cells + gb_grid_area(grid);
    unsigned char *first = memchr(grid->cells, marker, gb_grid_area(grid));
    for (unsigned char *at = first; at && (at = memchr(at + 1, marker, (size_t)(end - at - 1)));) {
        *at = rules->open.cells[0];
    }
    return first;
}

static bool repair_markers(const gen_rules *rules, gb_grid *grid) {
    bool present[GEN_MOST_MARKERS];
    for (size_t i = 0; i < rules->markers.count; i++) {
        present[i] = drop_repeats(rules, grid, rules->markers.cells[i]);
    }
    for (size_t i = 0; i < rules->markers.count; i++) {
        unsigned char marker = rules->markers.cells[i];
        if (!present[i] && !place_marker(rules, grid, &rules->open, marker) &&
            !place_marker(rules, grid, &rules->walls, marker)) {
            return false;
        }
    }
    return true;
}

static bool repair(const gen_domain *domain, gb_grid *grid) {
    const gen_rules *rules = gen_rules_of(domain);
    gb_grid_drop_values(grid);
    if (!gen_size_fits(domain, grid->rows, grid->cols)) {
        return false;
    }
    for (size_t i = 0; i < domain->number_count; i++) {
        int most = gen_number_ceiling(rules, i, grid);
        if (most < domain->numbers[i].least) {
            return false;
        }
        grid->numbers[i] = gen_clamp(grid->numbers[i], domain->numbers[i].least, most);
    }
    repair_border(rules, grid);
    return repair_markers(rules, grid);
}

void gen_complete_rules(gen_rules *rules) {
    gen_domain *domain = &rules->domain;
    gen_list_families(rules);
    domain->least_rows = gen_max(domain->least_rows, 2 * domain->border + 1);
    domain->least_cols = gen_max(domain->least_cols, 2 * domain->border + 1);
    domain->largest_side = GB_MAX_SIDE;
    domain->padding = rules->walls.count > 0 ? rules->walls.cells[0] : rules->open.cells[0];
    domain->symbols = list_symbols;
    domain->repair = repair;
    domain->build = gen_build_custom;
    domain->count = gen_count_custom;
}
