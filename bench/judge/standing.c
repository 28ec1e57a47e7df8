#include "bench/judge/standing.h"

#include <math.h>

static double to_hundredths(double points) {
    return round(points * 100) / 100;
}

static void add_points(standing *standing, const test_set *set, const size_t *passed) {
    for (size_t i = 0; i < set->group_count; i++) {
        const test_group *group = &set->groups[i];
        double share = (double)passed[i] / (double)group->test_count;
        double points = group->points * (group->all_or_nothing ? floor(share) : share);
        standing->group_points[i] = to_hundredths(points);
        standing->score += points;
        standing->passed += passed[i];
    }
    standing->score = to_hundredths(standing->score);
}

/* Our own failure comes before the program's, since the score then means nothing. */
static void add_result(standing *standing, const test *test, const test_result *result) {
    standing->most.cpu_seconds = fmax(standing->most.cpu_seconds, result->usage.cpu_seconds);
    standing->most.peak_bytes = MAX(standing->most.peak_bytes, result->usage.peak_bytes);
    exit_status status = result->verdict == VERDICT_HARNESS_ERROR ? EXIT_TROUBLE : EXIT_FINDING;
    if (result->verdict != VERDICT_ACCEPTED && status > standing->status) {
        standing->status = status;
        standing->verdict = verdict_name(result->verdict);
        standing->failed_test = test->name;
        standing->reason = result->reason;
        standing->errors = result->errors;
    }
}

standing standing_of(const contest *contest, const entrant *entrant) {
    const test_set *set = &contest->set;
    standing standing = {.group_points = g_new0(double, set->group_count),
                         .verdict = verdict_name(VERDICT_ACCEPTED),
                         .failed_test = "",
                         .reason = "",
                         .errors = ""};
    if (!entrant->solver) {
        standing.verdict = entrant->compile_error ? "compile error" : "not judged";
        standing.status = entrant->compile_error ? EXIT_FINDING : EXIT_TROUBLE;
        standing.reason = entrant->build_failure;
    }
    g_autofree size_t *passed = g_new0(size_t, set->group_count);
    for (size_t i = 0; i < set->count; i++) {
        if (entrant->results[i].ran) {
            add_result(&standing, &set->tests[i], &entrant->results[i]);
            passed[set->tests[i].group] += entrant->results[i].verdict == VERDICT_ACCEPTED;
        }
    }
    add_points(&standing, set, passed);
    return standing;
}

void standing_clear(standing *standing) {
    g_free(standing->group_points);
}

exit_status contest_status(const contest *contest) {
    exit_status status = EXIT_FINE;
    for (size_t i = 0; i < contest->entrant_count; i++) {
        g_auto(standing) standing = standing_of(contest, &contest->entrants[i]);
        status = MAX(status, standing.status);
    }
    return status;
}
