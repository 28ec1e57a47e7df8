/* The ways to shrink. Each returns whether it made the input simpler. */
#pragma once

#include "bench/shrink/prober.h"

/* A failure that is still larger than this needs its size, and has no tiny form. */
enum { LOGIC_BUG_AREA = 64 };

/* cuts.c: drops whole grids, then bands of rows and columns, from half the grid to one line. */
bool cut_grids_and_lines(prober *prober);

/* cuts.c: drops one line of a small grid, and changes one cell to make up for it. */
bool cut_and_mend(prober *prober);

/* strips.c: tries `samples` long strips of each narrow width, and cuts down one that fails. */
bool search_strips(prober *prober, size_t samples);

/* repaint.c: merges symbols, fills blocks and cells with plainer ones, and lowers the numbers. */
bool simplify_cells_and_numbers(prober *prober);

/* regrow.c: looks for the smallest size of the failure's family, and for other families that fail
 * below it, to within `precision` of the side. Sides below `least_side` are known to pass. */
bool regrow_smaller(prober *prober, size_t least_side, double precision);

/* tiny_search.c: tries up to `samples` fresh grids at each smaller size of 16 cells or fewer. The
 * smallest failure is often not part of the one that was found. */
enum { MOST_TINY_SAMPLES = 4096 };
bool search_tiny_sizes(prober *prober, size_t samples);
bool try_tiniest_size(prober *prober);

/* Whether `steps` edits of a grid of `area` cells can be tried in reasonable time. */
static inline bool can_afford(prober *prober, size_t steps, size_t area) {
    static const size_t affordable_cells = 4000000;
    bool affordable = steps * area <= affordable_cells;
    prober->left_steps_out |= !affordable;
    return affordable;
}

static inline size_t count_grids(const gb_grid *input) {
    size_t count = 0;
    for (; input; input = input->next) {
        count++;
    }
    return count;
}

static inline gb_grid *nth_grid(gb_grid *input, size_t number) {
    for (; input && number > 0; number--) {
        input = input->next;
    }
    return input;
}

static inline size_t divide_up(size_t total, size_t part) {
    return (total + part - 1) / part;
}
