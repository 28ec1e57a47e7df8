#include "solvers/format/rows.h"
#include "solvers/lava/problem.h"

static const char *explain(const gb_grid *input, size_t cell, char expected) {
    if (expected == '*') {
        return "it is no higher than F, and the lava reaches it";
    }
    return input->cells[cell] - '0' > input->numbers[0] ? "it is higher than F"
                                                        : "the lava has no way to it";
}

gb_ruling gb_lava_check(const gb_problem *problem, const gb_grid *input, gb_span expected,
                        gb_span actual, gb_message *why) {
    (void)problem;
    return gb_check_cells(explain, input, expected, actual, why);
}
