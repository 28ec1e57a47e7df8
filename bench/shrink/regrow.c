#include "bench/shrink/passes.h"

#include <math.h>

enum { RUNGS = 6 };

/* The recipe, cut down to at most `side` each way. */
typedef struct regrowth {
    const gen_domain *domain;
    gen_recipe recipe;
    size_t passing_side, failing_side;
    size_t side;
} regrowth;

static bool build_at(const regrowth *plan, const gen_family *family, size_t side,
                     gb_grid *candidate) {
    gen_recipe recipe = plan->recipe;
    recipe.family = family;
    recipe.rows = MAX(MIN(recipe.rows, side), plan->domain->least_rows);
    recipe.cols = MAX(MIN(recipe.cols, side), plan->domain->least_cols);
    return gen_build(plan->domain, &recipe, candidate) == GB_OK;
}

/* Rungs are evenly spaced in ratio. They are climbed from below, where runs are cheap. */
static size_t side_at_rung(const regrowth *plan, size_t rung) {
    double low = (double)plan->passing_side + 1;
    return (size_t)(low * pow((double)plan->failing_side / low, (double)rung / RUNGS));
}

static bool make_rung(const void *context, const gb_grid *current, size_t rung,
                      gb_grid *candidate) {
    (void)current;
    const regrowth *plan = context;
    size_t side = side_at_rung(plan, rung);
    return (rung == 0 || side > side_at_rung(plan, rung - 1)) &&
           build_at(plan, plan->recipe.family, side, candidate);
}

static bool make_other_family(const void *context, const gb_grid *current, size_t index,
                              gb_grid *candidate) {
    (void)current;
    const regrowth *plan = context;
    return build_at(plan, plan->domain->families[index], plan->side, candidate);
}

static size_t next_side_worth_trying(const regrowth *plan, double precision) {
    return plan->failing_side - 1 - (size_t)(precision * (double)plan->failing_side);
}

static void find_smallest_side(prober *prober, regrowth *plan, double precision) {
    while (next_side_worth_trying(plan, precision) > plan->passing_side &&
           !prober_out_of_time(prober)) {
        size_t rung = prober_search(prober, make_rung, plan, 0, RUNGS);
        size_t failing = rung == NOT_FOUND ? plan->failing_side : side_at_rung(plan, rung);
        if (rung > 0) {
            plan->passing_side = side_at_rung(plan, MIN(rung, RUNGS) - 1);
        }
        plan->failing_side = failing;
    }
}

bool regrow_smaller(prober *prober, size_t least_side, double precision) {
    const failure *failure = prober->failure;
    guint adopted_before = prober->history->len;
    regrowth plan = {.domain = failure->task->domain,
                     .recipe = failure->recipe,
                     .failing_side = MAX(failure->input.rows, failure->input.cols)};
    while (plan.recipe.family && plan.failing_side > least_side) {
        plan.passing_side = least_side - 1;
        find_smallest_side(prober, &plan, precision);
        plan.side = next_side_worth_trying(&plan, precision);
        size_t other =
            prober_search(prober, make_other_family, &plan, 0, plan.domain->family_count);
        plan.recipe.family = other == NOT_FOUND ? NULL : plan.domain->families[other];
        plan.failing_side = plan.side;
    }
    return prober->history->len > adopted_before;
}
