/* The first byte picks an input and a dialect, and the rest is a program's output for it. */
#include "tests/support/texts.h"

#include <assert.h>

static const struct {
    const gb_problem *problem;
    const char *text;
} inputs[] = {
    {&gb_lava_problem, "1 1\n1\n"},
    {&gb_lava_problem, "2 4\n19\n91\n"},
    {&gb_flowers_problem, ""},
    {&gb_flowers_problem, "\n\n"},
    {&gb_flowers_problem, "* ·\n.  \n"},
    {&gb_floodit_problem, "1 1\n1\n0\n"},
    {&gb_floodit_problem, "2 2\n256\n0 1\n255 0\n"},
};

static void assert_round_trip(const gb_problem *problem, const gb_grid *input, gb_span expected,
                              gb_span output, gb_dialect dialect) {
    gb_message why;
    gb_text answer = {0};
    gb_text clean = {0};
    problem->read_answer(problem, input, output, dialect, &answer, &why);
    problem->write_answer(problem, input, gb_text_span(&answer), dialect, &clean);
    assert(rule_on_output(problem, input, expected, gb_text_span(&clean), dialect, &why) ==
           GB_RIGHT);
    gb_text_free(&clean);
    gb_text_free(&answer);
}

/* A kernel's answer, unlike a program's, can be any bytes. */
static void try_as_answer(const gb_problem *problem, const gb_grid *input, gb_span expected,
                          gb_span bytes, gb_dialect dialect) {
    gb_message why;
    gb_text printed = {0};
    problem->write_answer(problem, input, bytes, dialect, &printed);
    gb_ruling ruling = problem->check(problem, input, expected, bytes, &why);
    assert(ruling == GB_RIGHT || (ruling == GB_WRONG && is_safe_to_print(&why)));
    gb_text_free(&printed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    size_t choice = data[0] / 2U % GB_COUNT(inputs);
    const gb_problem *problem = inputs[choice].problem;
    gb_dialect dialect = {.json = data[0] % 2};
    gb_span output = {(const char *)data + 1, size - 1};
    gb_grid input;
    gb_message why;
    assert(problem->read_input(problem, span_of(inputs[choice].text), dialect, &input, &why) ==
           GB_OK);
    gb_text expected = answer_by(&problem->variants[0], &input);
    gb_ruling ruling =
        rule_on_output(problem, &input, gb_text_span(&expected), output, dialect, &why);
    assert(ruling != GB_CHECKER_FAILED && (ruling == GB_RIGHT || is_safe_to_print(&why)));
    if (ruling != GB_WRONG) {
        assert_round_trip(problem, &input, gb_text_span(&expected), output, dialect);
    }
    try_as_answer(problem, &input, gb_text_span(&expected), output, dialect);
    gb_text_free(&expected);
    gb_grid_free(&input);
    return 0;
}
