#include "bench/judge/scoreboard.h"
#include "bench/judge/standing.h"
#include "bench/results/result_file.h"

static json_t *describe_groups(const test_set *set) {
    json_t *groups = json_array();
    for (const test_group *group = set->groups; group < set->groups + set->group_count; group++) {
        json_array_append_new(
            groups, json_pack("{so sf sb sI}", "name", json_from_text(group->name), "points",
                              group->points, "all_or_nothing", group->all_or_nothing, "tests",
                              (json_int_t)group->test_count));
    }
    return groups;
}

static void add_usage(json_t *object, run_usage usage) {
    json_object_set_new(object, "cpu_seconds", json_real(usage.cpu_seconds));
    json_object_set_new(object, "peak_bytes", json_integer((json_int_t)usage.peak_bytes));
}

static json_t *describe_result(const test *test, const test_result *result) {
    json_t *object = json_pack("{so sI ss}", "test", json_from_text(test->name), "subtask",
                               (json_int_t)test->group, "verdict",
                               verdict_name(result->ran ? result->verdict : VERDICT_SKIPPED));
    if (result->ran) {
        add_usage(object, result->usage);
    }
    if (result->ran && result->reason) {
        json_object_set_new(object, "reason", json_from_text(result->reason));
        json_object_set_new(object, "errors", json_from_text(result->errors));
    }
    return object;
}

static json_t *describe_entrant(const contest *contest, const entrant *entrant) {
    const test_set *set = &contest->set;
    g_auto(standing) standing = standing_of(contest, entrant);
    json_t *points = json_array();
    for (size_t i = 0; i < set->group_count; i++) {
        json_array_append_new(points, json_real(standing.group_points[i]));
    }
    json_t *results = json_array();
    for (size_t i = 0; entrant->solver && i < set->count; i++) {
        json_array_append_new(results, describe_result(&set->tests[i], &entrant->results[i]));
    }
    json_t *object =
        json_pack("{so sf ss sI so so so}", "program", json_from_text(entrant->name), "score",
                  standing.score, "verdict", standing.verdict, "passed",
                  (json_int_t)standing.passed, "subtask_points", points, "first_failure",
                  json_from_text(standing.failed_test), "reason", json_from_text(standing.reason));
    add_usage(object, standing.most);
    json_object_set_new(object, "results", results);
    return object;
}

void write_score_json(const contest *contest, GString *text) {
    json_t *programs = json_array();
    for (size_t i = 0; i < contest->entrant_count; i++) {
        json_array_append_new(programs, describe_entrant(contest, &contest->entrants[i]));
    }
    json_auto_t *document =
        json_pack("{ss si so ss* sI so so}", "format", "gridbench-scores", "version", 1, "problem",
                  json_from_text(contest->task->spec), "remark",
                  contest->task->policy.scoring_remark, "tests", (json_int_t)contest->set.count,
                  "subtasks", describe_groups(&contest->set), "programs", programs);
    g_autofree char *json = json_dumps(document, JSON_INDENT(1) | JSON_REAL_PRECISION(6));
    if (!json) {
        fail("out of memory for the scores");
    }
    g_string_append_printf(text, "%s\n", json);
}
