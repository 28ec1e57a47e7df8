#include "bench/core/trial.h"
#include "bench/judge/contest.h"
#include "bench/report/printable.h"

#include <stdio.h>
#include <unistd.h>

/* A run that passes a limit is slow, so a group ends after a few, or after one if that settles its
 * score. The group's later tests earn nothing. */
enum { MOST_OVERRUNS = 3 };

/* One entrant's runs past a limit, in one group. */
typedef struct overruns {
    size_t count, last_test;
} overruns;

static bool ends_group(const overruns *overruns, const test_set *set, size_t test) {
    size_t most = set->groups[set->tests[test].group].all_or_nothing ? 1 : MOST_OVERRUNS;
    return overruns->count >= most && overruns->last_test < test;
}

static void count_overrun(overruns *overruns, const test_result *result, size_t test) {
    if (result->verdict == VERDICT_TIME_LIMIT || result->verdict == VERDICT_MEMORY_LIMIT ||
        result->verdict == VERDICT_OUTPUT_LIMIT) {
        overruns->count++;
        overruns->last_test = MAX(overruns->last_test, test);
    }
}

/* Even CPU time swells when a core is shared. */
static bool was_slow_in_a_crowd(const outcome *outcome) {
    return outcome->verdict == VERDICT_TIME_LIMIT && !outcome->stalled &&
           outcome->usage.wall_seconds > 1.5 * outcome->usage.cpu_seconds;
}

static test_result run_test(trial *trial, const solver *solver, const test *test) {
    trial_load_known(trial, &test->input, (gb_span){0}, gb_text_span(&test->answer));
    const outcome *outcome = trial_run(trial, solver);
    if (was_slow_in_a_crowd(outcome)) {
        outcome = trial_run(trial, solver);
    }
    test_result result = {.ran = true, .verdict = outcome->verdict, .usage = outcome->usage};
    if (outcome->verdict != VERDICT_ACCEPTED) {
        result.reason = printable_copy(outcome->reason.text);
        g_autofree char *errors = g_strndup(outcome->errors.bytes, outcome->errors.length);
        result.errors = printable_lines(errors);
    }
    return result;
}

static void run_unless_ended(const contest *contest, trial *trial, const entrant *entrant,
                             size_t test, overruns *overruns) {
    bool ended = false;
#pragma omp critical(overruns)
    ended = ends_group(overruns, &contest->set, test);
    if (!ended && entrant->solver) {
        entrant->results[test] = run_test(trial, entrant->solver, &contest->set.tests[test]);
#pragma omp critical(overruns)
        count_overrun(overruns, &entrant->results[test], test);
    }
}

/* Threads may have run on past the end of a group before they knew of it. */
static void forget_runs_past_the_end(const test_set *set, const entrant *entrant) {
    g_autofree overruns *groups = g_new0(overruns, set->group_count);
    for (size_t test = 0; test < set->count; test++) {
        overruns *overruns = &groups[set->tests[test].group];
        entrant->results[test].ran &= !ends_group(overruns, set, test);
        if (entrant->results[test].ran) {
            count_overrun(overruns, &entrant->results[test], test);
        }
    }
}

void run_tests(contest *contest, int jobs) {
    const test_set *set = &contest->set;
    size_t entrant_count = contest->entrant_count;
    for (size_t i = 0; i < entrant_count; i++) {
        contest->entrants[i].results = g_new0(test_result, set->count);
    }
    g_autofree overruns *all = g_new0(overruns, entrant_count * set->group_count);
    bool on_terminal = isatty(STDERR_FILENO);
#pragma omp parallel num_threads(jobs)
    {
        trial *trial = trial_new(contest->task);
#pragma omp for schedule(monotonic : dynamic) nowait
        for (size_t run = 0; run < set->count * entrant_count; run++) {
            size_t test = run / entrant_count;
            size_t who = run % entrant_count;
            if (on_terminal && who == 0) {
                fprintf(stderr, "\rtest %zu of %zu", test + 1, set->count);
            }
            run_unless_ended(contest, trial, &contest->entrants[who], test,
                             &all[who * set->group_count + set->tests[test].group]);
        }
        trial_free(trial);
    }
    fputs(on_terminal ? "\r\033[K" : "", stderr);
    for (size_t i = 0; i < entrant_count; i++) {
        forget_runs_past_the_end(set, &contest->entrants[i]);
    }
}
