#include "bench/shrink/simplicity.h"

#include "solvers/base/grid.h"

#include <stdlib.h>

static int64_t sum_of_ranks(const gen_domain *domain, const gb_grid *grid) {
    unsigned char symbols[256];
    size_t count = domain->symbols(domain, grid, symbols);
    int rank_of[256];
    for (size_t value = 0; value < GB_COUNT(rank_of); value++) {
        rank_of[value] = (int)count; /* a file can spell a cell in a way that is not listed */
    }
    for (size_t rank = 0; rank < count; rank++) {
        rank_of[symbols[rank]] = (int)rank;
    }
    int64_t sum = 0;
    for (size_t i = 0; i < gb_grid_area(grid); i++) {
        sum += rank_of[grid->cells[i]];
    }
    return sum;
}

complexity complexity_of(const gen_domain *domain, const gb_grid *input) {
    complexity total = {0};
    for (const gb_grid *grid = input; grid; grid = grid->next) {
        total.grids++;
        total.cells += (int64_t)gb_grid_area(grid);
        total.sides += (int64_t)(grid->rows + grid->cols);
        for (size_t i = 0; i < domain->number_count; i++) {
            total.numbers +=
                llabs((long long)grid->numbers[i] - plainest_value(&domain->numbers[i]));
        }
        total.symbol_ranks += sum_of_ranks(domain, grid);
    }
    return total;
}

bool is_simpler(complexity a, complexity b) {
    const int64_t differences[] = {a.cells - b.cells, a.grids - b.grids, a.sides - b.sides,
                                   a.numbers - b.numbers, a.symbol_ranks - b.symbol_ranks};
    for (size_t i = 0; i < GB_COUNT(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0;
        }
    }
    return false;
}
