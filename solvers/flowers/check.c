#include "solvers/flowers/problem.h"
#include "solvers/format/character.h"
#include "solvers/format/rows.h"

static const char *explain(const gb_grid *input, size_t cell, char expected) {
    if (input->cells[cell] == '*') {
        return "a flower stays a flower";
    }
    return gb_is_digit(expected) ? "that many flowers touch it"
                                 : "no flower touches it, so it stays as it was";
}

gb_ruling gb_flowers_check(const gb_problem *problem, const gb_grid *input, gb_span expected,
                           gb_span actual, gb_message *why) {
    (void)problem;
    return gb_check_cells(explain, input, expected, actual, why);
}
