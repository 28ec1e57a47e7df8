#include "bench/results/junit.h"
#include "bench/judge/scoreboard.h"

static junit_case case_of_build(const entrant *entrant) {
    return (junit_case){.group = entrant->name,
                        .name = "build",
                        .status = entrant->compile_error ? JUNIT_FAILED : JUNIT_ERROR,
                        .message = entrant->build_failure};
}

static void add_test(junit_suite *suite, const entrant *entrant, const test *test,
                     const test_result *result) {
    junit_case entry = {.group = entrant->name, .name = test->name};
    g_autofree char *message = NULL;
    if (!result->ran) {
        entry.status = JUNIT_SKIPPED;
        entry.message = "not run, after an earlier test went past a limit";
    } else if (result->verdict != VERDICT_ACCEPTED) {
        message = g_strdup_printf("%s: %s", verdict_name(result->verdict), result->reason);
        entry.status = result->verdict == VERDICT_HARNESS_ERROR ? JUNIT_ERROR : JUNIT_FAILED;
        entry.message = message;
        entry.details = result->errors;
    }
    entry.seconds = result->ran ? result->usage.wall_seconds : 0;
    junit_add(suite, entry);
}

void save_score_junit(const contest *contest, const char *path) {
    g_autofree char *name = g_strconcat("gridbench judge ", contest->task->spec, NULL);
    junit_suite *suite = junit_new(name);
    for (size_t i = 0; i < contest->entrant_count; i++) {
        const entrant *entrant = &contest->entrants[i];
        if (!entrant->solver) {
            junit_add(suite, case_of_build(entrant));
        }
        for (size_t test = 0; entrant->solver && test < contest->set.count; test++) {
            add_test(suite, entrant, &contest->set.tests[test], &entrant->results[test]);
        }
    }
    junit_finish(suite, path);
}
