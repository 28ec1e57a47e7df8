#include "bench/shrink/passes.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"

#include <math.h>

enum {
    REPEATS = 6,
    FIRST_SAMPLES = 4,
    /* Up to this many samples a size, fresh grids are still the cheapest way to look. */
    FEW_SAMPLES = 16,
    /* Below this area, every smaller grid can soon be tried. */
    LEAST_AREA_FOR_DETOURS = 10,
};

static void edit_until_stuck(prober *prober) {
    bool helped = true;
    while (helped) {
        prober->left_steps_out = false;
        helped = cut_grids_and_lines(prober);
        helped |= simplify_cells_and_numbers(prober);
    }
    prober->failure->minimal = !prober->left_steps_out && !prober_out_of_time(prober);
}

static bool take_detours(prober *prober, size_t samples) {
    return gb_grid_area(&prober->failure->input) >= LEAST_AREA_FOR_DETOURS &&
           (cut_and_mend(prober) || search_strips(prober, samples));
}

/* Each round takes four times the samples, so a slow program still gets to every size. The search
 * often finds nothing, and so has only part of the time that is left. */
static bool search_tiny_sizes_in_rounds(prober *prober) {
    double deadline = prober->deadline;
    prober->deadline -= (deadline - gb_now()) / 2;
    bool found = false;
    for (size_t samples = FIRST_SAMPLES; !found && samples <= MOST_TINY_SAMPLES; samples *= 4) {
        found = search_tiny_sizes(prober, samples) ||
                (samples >= FEW_SAMPLES && take_detours(prober, samples));
    }
    prober->deadline = deadline;
    return found;
}

static void shrink_by_edits(prober *prober) {
    const gb_grid *input = &prober->failure->input;
    cut_grids_and_lines(prober);
    if (gb_grid_area(input) <= LOGIC_BUG_AREA) {
        search_tiny_sizes(prober, FIRST_SAMPLES);
    }
    do {
        edit_until_stuck(prober);
    } while (gb_grid_area(input) <= LOGIC_BUG_AREA && search_tiny_sizes_in_rounds(prober));
}

/* At the very edge of a stack or a time limit, a failure comes and goes. Back away from it. */
static void retreat_until_steady(prober *prober, int repeats) {
    for (size_t steps = 1; prober->history->len > 0 && prober_repeat(prober, repeats) < repeats;
         steps *= 2) {
        prober_undo(prober, steps);
        prober->failure->minimal = false;
    }
}

/* A solver that is merely slow is cut down to a size that it still clearly fails at. */
static void shrink_slowness(prober *prober, size_t least_side) {
    static const double margin = 1.25;
    static const double precision = 0.1;
    double limit = prober->failure->task->limits.cpu_seconds;
    prober->deadline = fmin(prober->deadline, gb_now() + 2 * limit);
    prober_set_cpu_limit(prober, margin * limit);
    regrow_smaller(prober, least_side, precision);
}

/* Each run that fails costs the whole time limit, so the search uses a far shorter one. If what it
 * finds then fails the real limit too, the solver hangs, and the shorter limit can stay. */
static void shrink_time_limit(prober *prober) {
    static const double short_share = 0.025;
    static const double start_up_slack = 4;
    failure *failure = prober->failure;
    double limit = prober->cpu_limit;
    try_tiniest_size(prober); /* which also shows how long the program takes to start */
    double short_limit =
        fmin(limit, fmax(short_share * limit, start_up_slack * prober->slowest_pass));
    prober_set_cpu_limit(prober, short_limit);
    regrow_smaller(prober, 1, 0);
    prober_set_cpu_limit(prober, limit);
    if (prober->history->len == 0 || prober_repeat(prober, 1) == 1) {
        guint confirmed = prober->history->len;
        prober_set_cpu_limit(prober, short_limit);
        shrink_by_edits(prober);
        prober_set_cpu_limit(prober, limit);
        if (prober->history->len > confirmed) {
            retreat_until_steady(prober, 1);
        }
        return;
    }
    size_t passing_side = MAX(failure->input.rows, failure->input.cols);
    prober_undo(prober, SIZE_MAX);
    shrink_slowness(prober, passing_side + 1);
}

void shrink(failure *failure, int jobs, double seconds) {
    if (seconds <= 0) {
        return;
    }
    prober prober = prober_new(failure, jobs, seconds);
    evidence *original = evidence_new(gb_grid_area(&failure->input));
    evidence_keep(original, &failure->evidence->outcome);
    if (prober.wanted == VERDICT_TIME_LIMIT) {
        shrink_time_limit(&prober);
        failure->evidence->outcome.reason = original->outcome.reason; /* names the real limit */
    } else {
        failure->flaky = prober_repeat(&prober, REPEATS) < REPEATS;
        if (!failure->flaky) {
            regrow_smaller(&prober, 1, 0);
            shrink_by_edits(&prober);
            retreat_until_steady(&prober, REPEATS);
        }
    }
    if (prober.history->len == 0) {
        evidence_keep(failure->evidence, &original->outcome);
    }
    evidence_free(original);
    prober_free(&prober);
}
