/* The first byte picks a problem and a dialect, and the rest is its input. */
#include "tests/support/texts.h"

#include <assert.h>

static bool grids_equal(const gb_grid *a, const gb_grid *b) {
    return a->rows == b->rows && a->cols == b->cols && a->numbers[0] == b->numbers[0] &&
           memcmp(a->cells, b->cells, gb_grid_area(a)) == 0;
}

static void assert_round_trip(const gb_problem *problem, const gb_grid *input) {
    gb_text clean = {0};
    problem->write_input(problem, input, (gb_dialect){0}, &clean);
    gb_grid again;
    gb_message why;
    assert(problem->read_input(problem, gb_text_span(&clean), (gb_dialect){0}, &again, &why) ==
           GB_OK);
    assert(grids_equal(input, &again));
    gb_grid_free(&again);
    gb_text_free(&clean);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    const gb_problem *problem = gb_problems[data[0] % 3];
    gb_dialect dialect = {.strict = data[0] & 4, .json = data[0] & 8};
    gb_span text = {(const char *)data + 1, size - 1};
    assert(short_cut_agrees(problem, text));
    gb_grid input;
    gb_message why = {0};
    if (problem->read_input(problem, text, dialect, &input, &why) == GB_OK) {
        assert_round_trip(problem, &input);
        gb_grid_free(&input);
    } else {
        assert(why.line > 0 && why.column > 0 && is_safe_to_print(&why));
    }
    return 0;
}
