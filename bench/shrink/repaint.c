#include "bench/shrink/passes.h"
#include "solvers/base/grid.h"

#include <string.h>

/* Blocks of cells are filled with the plainest few symbols only. */
enum { BLOCK_SYMBOLS = 2, NUMBER_STEPS = 3 };

typedef struct paint_plan {
    const gen_domain *domain;
    size_t grid_number;
    unsigned char symbols[256];
    size_t symbol_count;
    size_t side; /* of a block */
} paint_plan;

static gb_grid *copy_for_edit(const paint_plan *plan, const gb_grid *current, gb_grid *candidate) {
    return gb_grid_copy(candidate, current) == GB_OK ? nth_grid(candidate, plan->grid_number)
                                                     : NULL;
}

static bool make_merge(const void *context, const gb_grid *current, size_t index,
                       gb_grid *candidate) {
    const paint_plan *plan = context;
    size_t from = index / plan->symbol_count;
    size_t to = index % plan->symbol_count;
    gb_grid *grid = to < from ? copy_for_edit(plan, current, candidate) : NULL;
    if (!grid || !memchr(grid->cells, plan->symbols[from], gb_grid_area(grid))) {
        return false;
    }
    for (size_t i = 0; i < gb_grid_area(grid); i++) {
        if (grid->cells[i] == plan->symbols[from]) {
            grid->cells[i] = plan->symbols[to];
        }
    }
    return true;
}

static bool make_block(const void *context, const gb_grid *current, size_t index,
                       gb_grid *candidate) {
    const paint_plan *plan = context;
    gb_grid *grid = copy_for_edit(plan, current, candidate);
    if (!grid) {
        return false;
    }
    size_t block = index / plan->symbol_count;
    size_t blocks_across = divide_up(grid->cols, plan->side);
    size_t top = block / blocks_across * plan->side;
    size_t left = block % blocks_across * plan->side;
    for (size_t row = top; row < MIN(top + plan->side, grid->rows); row++) {
        memset(grid->cells + row * grid->cols + left, plan->symbols[index % plan->symbol_count],
               MIN(plan->side, grid->cols - left));
    }
    return true;
}

/* A number goes to its least value, half way there, or down by one. */
static bool make_lower_number(const void *context, const gb_grid *current, size_t index,
                              gb_grid *candidate) {
    const paint_plan *plan = context;
    gb_grid *grid = copy_for_edit(plan, current, candidate);
    if (!grid) {
        return false;
    }
    int *number = &grid->numbers[index / NUMBER_STEPS];
    int64_t least = plan->domain->numbers[index / NUMBER_STEPS].least;
    const int64_t lowered[NUMBER_STEPS] = {least, (least + *number) / 2, (int64_t)*number - 1};
    *number = (int)MAX(least, lowered[index % NUMBER_STEPS]);
    return true;
}

/* Tries each candidate in turn on whatever the earlier ones have left. */
static void sweep(prober *prober, candidate_maker *make, const paint_plan *plan, size_t count) {
    for (size_t index = 0; index != NOT_FOUND;) {
        index = prober_search(prober, make, plan, index, count);
    }
}

static void fill_blocks(prober *prober, paint_plan plan, size_t rows, size_t cols) {
    size_t all_symbols = plan.symbol_count;
    for (plan.side = MAX(rows, cols); plan.side > 0; plan.side /= 2) {
        size_t blocks = divide_up(rows, plan.side) * divide_up(cols, plan.side);
        plan.symbol_count = plan.side > 1 ? MIN(all_symbols, BLOCK_SYMBOLS) : all_symbols;
        if (can_afford(prober, blocks, rows * cols)) {
            sweep(prober, make_block, &plan, blocks * plan.symbol_count);
        }
    }
}

bool simplify_cells_and_numbers(prober *prober) {
    guint adopted_before = prober->history->len;
    paint_plan plan = {.domain = prober->failure->task->domain};
    for (const gb_grid *grid = NULL; (grid = nth_grid(&prober->failure->input, plan.grid_number));
         plan.grid_number++) {
        size_t rows = grid->rows;
        size_t cols = grid->cols;
        plan.symbol_count = plan.domain->symbols(plan.domain, grid, plan.symbols);
        sweep(prober, make_merge, &plan, plan.symbol_count * plan.symbol_count);
        fill_blocks(prober, plan, rows, cols);
        sweep(prober, make_lower_number, &plan, plan.domain->number_count * NUMBER_STEPS);
    }
    return prober->history->len > adopted_before;
}
