#include "bench/worst/gauge.h"

#include "bench/compare/statistics.h"
#include "bench/core/cases.h"
#include "bench/worst/kernel_usage.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"

#include <math.h>
#include <string.h>

/* Below this, starting the process that a kernel is checked in is too much of the reading. */
#define LONG_RUN_SECONDS 0.05
/* An answer that takes longer to prove goes unchecked, or proofs would take all the time. */
#define PROOF_SECONDS 0.1
#define LEAST_CPU_SHARE 0.2
#define SHORTEST_READING_SECONDS 1e-9

gauge gauge_new(const task *task, const solver *solver, bool for_memory, double budget) {
    gauge made = {.task = task,
                  .solver = solver,
                  .for_memory = for_memory,
                  .start = gb_now(),
                  .budget = budget,
                  .cpu_share = 1,
                  .status = status_line_new(true),
                  .trial = trial_new(task)};
    trial_distrust_stand_in(made.trial);
    return made;
}

void gauge_free(gauge *gauge) {
    trial_free(gauge->trial);
    gb_grid_free(&gauge->input);
}

double gauge_time_left(const gauge *gauge, double fraction) {
    double left = gauge->start + fraction * gauge->budget - gb_now();
    return gauge->fault == VERDICT_ACCEPTED ? fmax(left, 0) : 0;
}

bool gauge_build(gauge *gauge, const candidate *subject) {
    if (!subject->edited) {
        bool as_text = gauge->solver->program || gauge->task->reference->program;
        return build_case(gauge->task->domain, &subject->recipe, as_text, &gauge->input);
    }
    if (gb_grid_copy(&gauge->input, subject->edited) != GB_OK) {
        fail("out of memory for an input");
    }
    return true;
}

/* Reaching a limit is what the search is after. A run that waits for ever is a fault. */
static bool was_cut_off(const gauge *gauge, const outcome *result) {
    bool gave_up = result->verdict == VERDICT_SKIPPED && gauge->solver->work_per_second > 0 &&
                   result->answer.length == 0;
    return gave_up || (result->verdict == VERDICT_TIME_LIMIT && !result->stalled) ||
           (result->verdict == VERDICT_MEMORY_LIMIT && gauge->for_memory);
}

/* A run is skipped when there is no right answer to check it by. */
static bool is_blameless(const outcome *result) {
    return result->verdict == VERDICT_ACCEPTED || result->verdict == VERDICT_SKIPPED;
}

static outcome run_within(gauge *gauge, double wall_seconds) {
    const task *task = gauge->task;
    double limit = fmax(wall_seconds * gauge->cpu_share, LONG_RUN_SECONDS);
    if (task->time_limit_given && task->limits.cpu_seconds > 0) {
        limit = fmin(limit, task->limits.cpu_seconds);
    }
    trial_limits(gauge->trial)->cpu_seconds = limit;
    trial_set_search_budget(gauge->trial, fmin(limit, PROOF_SECONDS));
    const outcome *right = trial_load(gauge->trial, &gauge->input);
    if (right->verdict == VERDICT_HARNESS_ERROR || trial_was_declined(gauge->trial)) {
        return *right;
    }
    trial_set_search_budget(gauge->trial, limit);
    gauge->runs++;
    outcome result = *trial_run(gauge->trial, gauge->solver);

    run_usage usage = result.usage;
    bool is_long = usage.cpu_seconds >= LONG_RUN_SECONDS;
    if (is_long) {
        gauge->cpu_share = CLAMP(usage.cpu_seconds / usage.wall_seconds, LEAST_CPU_SHARE, 1);
    }
    if (gauge->solver->kernel && is_blameless(&result) && !was_cut_off(gauge, &result) &&
        (gauge->for_memory || !is_long)) {
        measure_kernel_usage(gauge, right, &result);
    }
    return result;
}

bool gauge_read(gauge *gauge, candidate *subject, double wall_seconds) {
    if (gauge->fault != VERDICT_ACCEPTED || !gauge_build(gauge, subject)) {
        return false;
    }
    status_line_show(&gauge->status, "%zu runs, now %s at %zux%zu", gauge->runs,
                     subject->recipe.family->name, subject->recipe.rows, subject->recipe.cols);
    outcome result = run_within(gauge, wall_seconds);
    if (trial_was_declined(gauge->trial)) {
        return false;
    }
    bool cut_off = was_cut_off(gauge, &result);
    if (!cut_off && !is_blameless(&result)) {
        gauge->fault = result.verdict;
        gauge->reason = result.reason;
        gauge->faulty = *subject;
        return false;
    }
    size_t slot = cut_off || subject->cut_off ? 0 : MIN(subject->reading_count, MOST_READINGS - 1);
    subject->seconds[slot] = fmax(result.usage.cpu_seconds, SHORTEST_READING_SECONDS);
    subject->bytes[slot] = (double)result.usage.peak_bytes;
    subject->reading_count = slot + 1;
    subject->cut_off = cut_off;
    return true;
}

double gauge_cost(const gauge *gauge, const candidate *subject) {
    if (subject->reading_count == 0) {
        return 0;
    }
    double sorted[MOST_READINGS];
    memcpy(sorted, gauge->for_memory ? subject->bytes : subject->seconds, sizeof sorted);
    median(sorted, subject->reading_count);
    return sorted[(subject->reading_count - 1) / 2];
}

candidate candidate_resized(const candidate *original, size_t rows, size_t cols) {
    candidate resized = {.recipe = original->recipe};
    resized.recipe.rows = rows;
    resized.recipe.cols = cols;
    return resized;
}

char *candidate_name(const gauge *gauge, const candidate *subject) {
    char id[GEN_ID_SIZE];
    gen_write_id(gauge->task->domain, &subject->recipe, id);
    if (subject->edits == 0) {
        return g_strdup(id);
    }
    return g_strdup_printf("%s after %zu edit%s", id, subject->edits,
                           subject->edits > 1 ? "s" : "");
}
