#include "bench/worst/growth.h"
#include "bench/worst/mutate.h"
#include "solvers/base/grid.h"
#include "tests/support/unit.h"

#include <math.h>
#include <string.h>

static growth growth_of(double overhead, double cost_of_a_cell, double exponent) {
    growth made = {.overhead = overhead};
    for (size_t side = 32; side <= 512; side *= 2) {
        double cost = overhead + cost_of_a_cell * pow((double)(side * side), exponent);
        made.points[made.count++] = (candidate){
            .recipe = {.rows = side, .cols = side}, .reading_count = 1, .seconds = {cost}};
    }
    return made;
}

TEST(growth_is_found_beneath_the_start_up) {
    static const gauge timer = {0};
    growth linear = growth_of(1e-3, 1e-8, 1), quadratic = growth_of(1e-3, 1e-10, 2);
    assert_string_equal(growth_name(growth_exponent(&timer, &linear)), "linear in the cells");
    assert_float_equal(growth_exponent(&timer, &quadratic), 2, 1e-6);

    candidate *largest = &quadratic.points[quadratic.count - 1];
    double whole_run = largest->seconds[0];
    largest->seconds[0] /= 10;
    largest->cut_off = true;
    assert_float_equal(growth_estimate(&timer, &quadratic, &largest->recipe), whole_run, 1e-4);

    growth hidden = growth_of(1, 1e-8, 1);
    assert_string_equal(growth_name(growth_exponent(&timer, &hidden)), "unknown");
}

static void expect_valid_text(const gb_problem *problem, const gb_grid *grid) {
    gb_dialect strict = {.strict = true};
    gb_text text = {0};
    gb_grid read = {0};
    problem->write_input(problem, grid, strict, &text);
    assert_int_equal(
        problem->read_input(problem, gb_text_span(&text), strict, &read, &(gb_message){0}), GB_OK);
    gb_grid_free(&read);
    gb_text_free(&text);
}

TEST(mutants_differ_and_stay_valid) {
    enum { MUTATIONS = 300, LARGEST_SIDE = 20 };
    gen_random random = {1};
    for (const task *task = builtin_tasks; task->spec; task++) {
        gb_grid original = {0}, mutant = {0};
        size_t changed = 0;
        for (size_t i = 0; i < MUTATIONS; i++) {
            size_t side = 1 + i % LARGEST_SIDE;
            gen_recipe recipe = gen_plain_recipe(task->domain->families[0], side, side, i);
            assert_int_equal(gen_build(task->domain, &recipe, &original), GB_OK);
            gb_grid_copy(&mutant, &original);
            assert_true(mutate_grid(task->domain, &mutant, &random));
            expect_valid_text(task->problem, &mutant);
            changed += memcmp(original.cells, mutant.cells, side * side) != 0;
        }
        assert_true(changed > MUTATIONS / 2);
        gb_grid_free(&original);
        gb_grid_free(&mutant);
    }
}

TEST(a_parameter_that_was_given_is_kept) {
    const gen_domain *domain = &gen_lava_domain;
    gen_recipe fixed = gen_plain_recipe(domain->families[0], 9, 9, 1);
    fixed.numbers[0] = 4;
    gen_recipe recipe = fixed;
    gen_random random = {1};
    for (int i = 0; i < 100; i++) {
        mutate_recipe(domain, &fixed, &recipe, &random);
        assert_int_equal(recipe.numbers[0], 4);
    }
    assert_in_range(recipe.density, 0, GEN_FULL_DENSITY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(growth_is_found_beneath_the_start_up),
        cmocka_unit_test(mutants_differ_and_stay_valid),
        cmocka_unit_test(a_parameter_that_was_given_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
