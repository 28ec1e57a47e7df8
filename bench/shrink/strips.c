/* A long strip holds hundreds of tiny grids side by side, so it shows a rare pattern in far fewer
 * runs than they would take one at a time. */
#include "bench/shrink/passes.h"
#include "bench/shrink/simplicity.h"

enum { NARROWEST = 2, WIDEST = 4, SHORTEST = 16, LENGTHS = 6 };

typedef struct strip_plan {
    const gen_domain *domain;
    grid_size largest;
    size_t width;
    bool upright;
} strip_plan;

static bool make_strip(const void *context, const gb_grid *current, size_t index,
                       gb_grid *candidate) {
    (void)current;
    static const int densities[] = {500, 600, 700, 400, 650};
    const strip_plan *plan = context;
    const gen_domain *domain = plan->domain;
    size_t length = (size_t)SHORTEST << index % LENGTHS;
    size_t width = plan->width + 2 * domain->border;
    gen_recipe recipe = gen_plain_recipe(
        domain->families[0], MIN(plan->upright ? length : width, plan->largest.rows),
        MIN(plan->upright ? width : length, plan->largest.cols), index);
    recipe.density = densities[index % GB_COUNT(densities)];
    return gen_build(domain, &recipe, candidate) == GB_OK;
}

/* Starts afresh from a strip that fails, and keeps the result only if it is the simpler. */
static bool shrink_a_strip(prober *prober, const strip_plan *plan, size_t samples) {
    failure *failure = prober->failure;
    complexity to_beat = complexity_of(plan->domain, &failure->input);
    guint adopted_before = prober->history->len;
    /* Each round has four times the samples, so these seeds are new. */
    if (prober_search_any(prober, make_strip, plan, samples, 2 * samples) == NOT_FOUND) {
        return false;
    }
    do {
        cut_grids_and_lines(prober);
    } while (cut_and_mend(prober));
    if (complexity_of(plan->domain, &failure->input).cells < to_beat.cells) {
        return true;
    }
    prober_undo(prober, prober->history->len - adopted_before);
    prober_repeat(prober, 1); /* for the evidence to be this input's again */
    return false;
}

bool search_strips(prober *prober, size_t samples) {
    const failure *failure = prober->failure;
    const gen_domain *domain = failure->task->domain;
    if (failure->input.next || (failure->as_text && domain->square_text)) {
        return false;
    }
    for (size_t shape = 2 * (size_t)NARROWEST; shape / 2 <= WIDEST; shape++) {
        if (shrink_a_strip(prober, &(strip_plan){domain, failure->largest, shape / 2, shape % 2},
                           samples)) {
            return true;
        }
    }
    return false;
}
