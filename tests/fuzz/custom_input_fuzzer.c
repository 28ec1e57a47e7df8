/* An input that a user's problem accepts must be valid as it stands, and survive being written. */
#include "bench/custom/answers.h"
#include "solvers/base/grid.h"
#include "tests/support/custom.h"
#include "tests/support/texts.h"

enum { MOST_SAMPLES = 16 };

static void check_input(const custom_problem *problem, gb_span text, bool strict) {
    gb_grid input;
    gb_message why;
    if (read_custom_input(&problem->base, text, (gb_dialect){.strict = strict}, &input, &why) !=
        GB_OK) {
        return;
    }
    const gen_domain *domain = &problem->description->rules.domain;
    g_autofree void *before = g_memdup2(input.cells, gb_grid_area(&input));
    g_assert_true(domain->repair(domain, &input));
    g_assert_true(memcmp(before, input.cells, gb_grid_area(&input)) == 0);
    g_assert_true(survives_text(problem, &input, strict, &why));
    gb_grid_free(&input);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static custom_problem problems[MOST_SAMPLES];
    gb_span text = {(const char *)bytes, length};
    gb_message why;
    for (size_t i = 0; sample_problem_files[i]; i++) {
        const char *file = sample_problem_files[i];
        if (!problems[i].description) {
            problems[i] = problem_from_text(span_of(file), &why);
        }
        check_input(&problems[i], text, false);
        check_input(&problems[i], text, true);
    }
    size_t half = length / 2;
    compare_answers((gb_span){text.bytes, half}, (gb_span){text.bytes + half, length - half}, &why);
    return 0;
}
