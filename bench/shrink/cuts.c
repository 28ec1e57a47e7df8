#include "bench/shrink/passes.h"
#include "solvers/base/grid.h"

#include <string.h>

/* Up to this many bands a side, any band of rows is tried together with any band of columns. */
enum { FEW_BANDS = 8 };

typedef struct band {
    size_t start, width;
} band;

/* Candidates form a table of row bands by column bands, in which band 0 is "none". */
typedef struct cut_plan {
    size_t grid_number, width;
    size_t row_bands, col_bands;
    bool keep_square, ends_only;
} cut_plan;

static bool make_without_grid(const void *context, const gb_grid *current, size_t index,
                              gb_grid *candidate) {
    (void)context;
    if (!current->next || index >= count_grids(current)) {
        return false;
    }
    if (index == 0) {
        return gb_grid_copy(candidate, current->next) == GB_OK;
    }
    if (gb_grid_copy(candidate, current) != GB_OK) {
        return false;
    }
    gb_grid *before = nth_grid(candidate, index - 1);
    gb_grid *dropped = before->next;
    before->next = dropped->next;
    dropped->next = NULL;
    gb_grid_free(dropped);
    free(dropped);
    return true;
}

/* Band 1 is the last, since cropping the far side is the likeliest cut to work. */
static band band_at(size_t number, size_t width, size_t side) {
    if (number == 0) {
        return (band){0, 0};
    }
    size_t end = side - (number - 1) * width;
    return end > width ? (band){end - width, width} : (band){0, MIN(width, side)};
}

static void remove_bands(gb_grid *grid, band rows, band cols) {
    unsigned char *kept = grid->cells;
    size_t tail = grid->cols - cols.start - cols.width;
    for (size_t row = 0; row < grid->rows; row++) {
        if (row < rows.start || row >= rows.start + rows.width) {
            const unsigned char *line = grid->cells + row * grid->cols;
            memmove(kept, line, cols.start);
            memmove(kept + cols.start, line + cols.start + cols.width, tail);
            kept += cols.start + tail;
        }
    }
    grid->rows -= rows.width;
    grid->cols -= cols.width;
}

static bool is_worth_trying(const cut_plan *plan, size_t row_band, size_t col_band) {
    bool both = row_band > 0 && col_band > 0;
    bool at_ends = (row_band <= 1 || row_band == plan->row_bands) &&
                   (col_band <= 1 || col_band == plan->col_bands);
    if ((plan->keep_square && !both) || (plan->ends_only && !at_ends)) {
        return false;
    }
    return !both || MAX(plan->row_bands, plan->col_bands) <= FEW_BANDS || row_band == col_band ||
           (plan->keep_square && (row_band == 1 || col_band == 1));
}

static bool make_cut(const void *context, const gb_grid *current, size_t index,
                     gb_grid *candidate) {
    const cut_plan *plan = context;
    size_t row_band = index / (plan->col_bands + 1);
    size_t col_band = index % (plan->col_bands + 1);
    if (!is_worth_trying(plan, row_band, col_band) || gb_grid_copy(candidate, current) != GB_OK) {
        return false;
    }
    gb_grid *grid = nth_grid(candidate, plan->grid_number);
    remove_bands(grid, band_at(row_band, plan->width, grid->rows),
                 band_at(col_band, plan->width, grid->cols));
    return grid->rows > 0 || grid->cols == 0; /* no text has columns but no rows */
}

static cut_plan plan_cuts(failure *failure, size_t grid_number, size_t width) {
    const gb_grid *grid = nth_grid(&failure->input, grid_number);
    return (cut_plan){.grid_number = grid_number,
                      .width = width,
                      .row_bands = divide_up(grid->rows, width),
                      .col_bands = divide_up(grid->cols, width),
                      .keep_square = failure->as_text && failure->task->domain->square_text};
}

static size_t count_cuts(const cut_plan *plan) {
    return (plan->row_bands + 1) * (plan->col_bands + 1);
}

static bool cut_one_band(prober *prober, size_t grid_number, size_t width) {
    const gb_grid *grid = nth_grid(&prober->failure->input, grid_number);
    cut_plan plan = plan_cuts(prober->failure, grid_number, width);
    plan.ends_only = !can_afford(prober, plan.row_bands + plan.col_bands, gb_grid_area(grid));
    return prober_search(prober, make_cut, &plan, 1, count_cuts(&plan)) != NOT_FOUND;
}

bool cut_grids_and_lines(prober *prober) {
    gb_grid *input = &prober->failure->input;
    guint adopted_before = prober->history->len;
    for (size_t index = 0; index != NOT_FOUND;) {
        index = prober_search(prober, make_without_grid, NULL, index, count_grids(input));
    }
    for (size_t number = 0; nth_grid(input, number); number++) {
        const gb_grid *grid = nth_grid(input, number);
        for (size_t width = divide_up(MAX(grid->rows, grid->cols), 2); width > 0;) {
            if (!cut_one_band(prober, number, width)) {
                width /= 2;
            }
        }
    }
    return prober->history->len > adopted_before;
}

typedef struct mend_plan {
    cut_plan cuts;
    unsigned char symbols[256];
} mend_plan;

/* The cut changes fastest, then the cell, then its new symbol. */
static bool make_mended_cut(const void *context, const gb_grid *current, size_t index,
                            gb_grid *candidate) {
    const mend_plan *plan = context;
    size_t cut = index % count_cuts(&plan->cuts);
    size_t mend = index / count_cuts(&plan->cuts);
    size_t cell = mend % gb_grid_area(current);
    bool both = cut > plan->cuts.col_bands && cut % (plan->cuts.col_bands + 1) > 0;
    if (cut == 0 || both != plan->cuts.keep_square ||
        !make_cut(&plan->cuts, current, cut, candidate) || cell >= gb_grid_area(candidate)) {
        return false;
    }
    candidate->cells[cell] = plan->symbols[mend / gb_grid_area(current)];
    return true;
}

bool cut_and_mend(prober *prober) {
    enum { MENDING_SYMBOLS = 3 };
    failure *failure = prober->failure;
    const gen_domain *domain = failure->task->domain;
    size_t area = gb_grid_area(&failure->input);
    mend_plan plan = {.cuts = plan_cuts(failure, 0, 1)};
    size_t symbols = domain->symbols(domain, &failure->input, plan.symbols);
    size_t count = count_cuts(&plan.cuts) * area * MIN(symbols, MENDING_SYMBOLS);
    return area <= LOGIC_BUG_AREA &&
           prober_search(prober, make_mended_cut, &plan, 0, count) != NOT_FOUND;
}
