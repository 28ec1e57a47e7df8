/* Whatever problem file is accepted, its generated inputs must pass its own strict reader. */
#include "bench/core/cases.h"
#include "solvers/base/grid.h"
#include "tests/support/custom.h"

enum { SIDE = 7, LARGEST_BUILT_AREA = 2000 };

static void check_generated(const custom_problem *problem, size_t seed) {
    const gen_domain *domain = &problem->description->rules.domain;
    grid_size size = size_within_statement(domain, SIDE);
    gen_recipe recipe =
        gen_plain_recipe(domain->families[seed % domain->family_count], size.rows, size.cols, seed);
    gb_grid grid = {0};
    gb_message why;
    if (recipe.rows * recipe.cols <= LARGEST_BUILT_AREA &&
        build_case(domain, &recipe, true, &grid) && !survives_text(problem, &grid, true, &why)) {
        g_printerr("%s\n", why.text);
        abort();
    }
    gb_grid_free(&grid);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    gb_message why;
    custom_problem problem = problem_from_text((gb_span){(const char *)bytes, length}, &why);
    if (problem.description) {
        check_generated(&problem, length);
        description_free(problem.description);
    }
    return 0;
}
