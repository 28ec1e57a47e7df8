#include "bench/shrink/passes.h"
#include "bench/shrink/simplicity.h"
#include "solvers/base/grid.h"

#include <string.h>

/* Blocks of cells are filled with the plainest few symbols only. */
enum { BLOCK_SYMBOLS = 2 };

enum { SYMBOL_STEPS = 12, NUMBER_STEPS = 33 };

typedef struct paint_plan {
    const gen_domain *domain;
    size_t grid_number;
    unsigned char symbols[256];
    size_t symbol_count;
    size_t side;  /* of a block */
    size_t steps; /* the symbols that a block tries */
} paint_plan;

static gb_grid *copy_for_edit(const paint_plan *plan, const gb_grid *current, gb_grid *candidate) {
    return gb_grid_copy(candidate, current) == GB_OK ? nth_grid(candidate, plan->grid_number)
                                                     : NULL;
}

/* Takes off all of a distance, then half, a quarter and so on. Repeated, it is a binary search. */
static int64_t closer(int64_t distance, size_t step) {
    return distance - distance / ((int64_t)1 << step);
}

/* Of many symbols, a cell tries the plainest few and then closes in on its own. */
static size_t plainer_rank(size_t rank, size_t step) {
    enum { PLAINEST_FEW = 4 };
    return rank <= SYMBOL_STEPS || step < PLAINEST_FEW
               ? step
               : (size_t)closer((int64_t)rank, step - PLAINEST_FEW + 1);
}

static bool make_merge(const void *context, const gb_grid *current, size_t index,
                       gb_grid *candidate) {
    const paint_plan *plan = context;
    size_t from = index / SYMBOL_STEPS;
    size_t to = plainer_rank(from, index % SYMBOL_STEPS);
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
    size_t block = index / plan->steps;
    size_t blocks_across = divide_up(grid->cols, plan->side);
    size_t top = block / blocks_across * plan->side;
    size_t left = block % blocks_across * plan->side;
    size_t rank = index % plan->steps;
    if (plan->side == 1) {
        const unsigned char *own = memchr(plan->symbols, grid->cells[block], plan->symbol_count);
        rank = plainer_rank(own ? (size_t)(own - plan->symbols) : 0, rank);
    }
    for (size_t row = top; row < MIN(top + plan->side, grid->rows); row++) {
        memset(grid->cells + row * grid->cols + left, plan->symbols[rank],
               MIN(plan->side, grid->cols - left));
    }
    return true;
}

static bool make_lower_number(const void *context, const gb_grid *current, size_t index,
                              gb_grid *candidate) {
    const paint_plan *plan = context;
    gb_grid *grid = copy_for_edit(plan, current, candidate);
    if (!grid) {
        return false;
    }
    int *number = &grid->numbers[index / NUMBER_STEPS];
    int64_t plainest = plainest_value(&plan->domain->numbers[index / NUMBER_STEPS]);
    *number = (int)(plainest + closer(*number - plainest, index % NUMBER_STEPS));
    return true;
}

/* Tries each candidate in turn on whatever the earlier ones have left. */
static void sweep(prober *prober, candidate_maker *make, const paint_plan *plan, size_t count) {
    for (size_t index = 0; index != NOT_FOUND;) {
        index = prober_search(prober, make, plan, index, count);
    }
}

static void fill_blocks(prober *prober, paint_plan plan, size_t rows, size_t cols) {
    for (plan.side = MAX(rows, cols); plan.side > 0; plan.side /= 2) {
        size_t blocks = divide_up(rows, plan.side) * divide_up(cols, plan.side);
        plan.steps = MIN(plan.symbol_count, plan.side > 1 ? BLOCK_SYMBOLS : SYMBOL_STEPS);
        if (can_afford(prober, blocks, rows * cols)) {
            sweep(prober, make_block, &plan, blocks * plan.steps);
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
        sweep(prober, make_merge, &plan, plan.symbol_count * SYMBOL_STEPS);
        fill_blocks(prober, plan, rows, cols);
        sweep(prober, make_lower_number, &plan, plan.domain->number_count * NUMBER_STEPS);
    }
    return prober->history->len > adopted_before;
}
