#include "bench/judge/plan.h"

#include "bench/core/selection.h"
#include "gen/random.h"

/* Grids whose longer side is above the previous band's and at most `side`. Logic bugs show on many
 * small grids, which are cheap; limits and slow methods need each family at full size. */
typedef struct band {
    size_t side;
    int mixed_tests;
    bool tours_families;
} band;

static const band bands[] = {{5, 24, false}, {10, 16, true}, {100, 8, true}, {SIZE_MAX, 3, true}};

enum { LARGEST_CORNER_SIDE = 2, TESTS_A_CORNER = 3 };

typedef struct plan {
    const gen_domain *domain;
    selection chosen;
    grid_size largest;
    gen_random random;
    GArray *recipes;
} plan;

static gen_recipe *add_recipe(plan *plan, const gen_family *family, size_t rows, size_t cols) {
    gen_recipe recipe = plan->chosen.base;
    recipe.family = family;
    recipe.rows = CLAMP(rows, plan->domain->least_rows, plan->largest.rows);
    recipe.cols = CLAMP(cols, plan->domain->least_cols, plan->largest.cols);
    recipe.seed = gen_below(&plan->random, 1000000);
    g_array_append_val(plan->recipes, recipe);
    return &g_array_index(plan->recipes, gen_recipe, plan->recipes->len - 1);
}

/* Empty grids and single cells: the first, a middle and the last of all the grids of each size. */
static void add_corners(plan *plan) {
    const gen_domain *domain = plan->domain;
    for (size_t rows = 0; rows <= LARGEST_CORNER_SIDE; rows++) {
        for (size_t cols = 0; cols <= rows; cols++) {
            for (uint64_t i = 0; i < TESTS_A_CORNER; i++) {
                gen_recipe *recipe = add_recipe(plan, gen_exhaustive_family(domain), rows, cols);
                uint64_t count = gen_exhaustive_count(domain, recipe->rows, recipe->cols);
                uint64_t seeds[TESTS_A_CORNER] = {0, count / 2, MAX(count, 1) - 1};
                recipe->seed = seeds[i];
            }
        }
    }
}

/* The least and the most that each number of the header may be. */
static void add_extremes(plan *plan, size_t side) {
    for (size_t i = 0; i < plan->domain->number_count; i++) {
        if (plan->chosen.base.numbers[i] == GEN_UNSET) {
            const gen_number *number = &plan->domain->numbers[i];
            add_recipe(plan, plan->chosen.families[0], side, side)->numbers[i] = number->least;
            add_recipe(plan, plan->chosen.families[0], side, side)->numbers[i] = number->most;
        }
    }
}

/* Square, wide and tall in turn; half are of the first family, which is the least structured. */
static void add_mixed(plan *plan, int ordinal, size_t least_side, size_t most_side) {
    gen_random *random = &plan->random;
    size_t family = ordinal % 2 == 0 ? 0 : gen_below(random, plan->chosen.family_count);
    size_t longer = gen_between(random, least_side, most_side);
    size_t shorter = plan->domain->square_text ? longer : gen_between(random, 1, longer);
    gen_recipe *recipe =
        add_recipe(plan, plan->chosen.families[family], ordinal % 3 == 1 ? shorter : longer,
                   ordinal % 3 == 2 ? shorter : longer);
    if (recipe->orientation == GEN_UNSET && recipe->family->uses_orientation) {
        recipe->orientation = (int)gen_below(random, GEN_ORIENTATIONS);
    }
}

static void add_band(plan *plan, const band *band, size_t least_side, size_t most_side) {
    for (int i = 0; i < band->mixed_tests; i++) {
        add_mixed(plan, i, least_side, most_side);
    }
    add_extremes(plan, most_side);
    for (size_t i = 0; band->tours_families && i < plan->chosen.family_count; i++) {
        add_recipe(plan, plan->chosen.families[i], most_side, most_side);
    }
}

GArray *plan_tests(const task *task, const options *options) {
    plan plan = {.domain = task->domain,
                 .chosen = select_cases(task->domain, options),
                 .largest = largest_case_size(task, options, true),
                 .recipes = g_array_new(FALSE, FALSE, sizeof(gen_recipe))};
    plan.random = gen_stream(plan.chosen.base.seed, 0);
    if (!plan.chosen.families_given && !plan.chosen.parameters_given) {
        add_corners(&plan);
    }
    size_t longest = MAX(MAX(plan.largest.rows, plan.largest.cols), 1);
    size_t done = MIN(LARGEST_CORNER_SIDE, longest - 1);
    for (const band *band = bands; done < longest; band++) {
        size_t side = MIN(band->side, longest);
        add_band(&plan, band, done + 1, side);
        done = side;
    }
    return plan.recipes;
}
