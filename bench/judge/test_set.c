#include "bench/judge/test_set.h"

#include "solvers/base/grid.h"

#include <string.h>

static size_t side_of(const gb_grid *grid) {
    size_t side = 0;
    for (; grid; grid = grid->next) {
        side = MAX(side, MAX(grid->rows, grid->cols));
    }
    return side;
}

/* The last subtask also takes what is past the statement's limits. */
static size_t subtask_of(const task_policy *policy, const test *test) {
    size_t i = 0;
    while (i + 1 < policy->subtask_count &&
           side_of(&test->input) > policy->subtasks[i].largest_side) {
        i++;
    }
    return i;
}

static char *group_name(const task_policy *policy, const test *test) {
    if (policy->subtask_count != 1 && test->folder) {
        return g_strdup(test->folder);
    }
    if (policy->subtask_count <= 1) {
        return g_strdup("tests");
    }
    return g_strdup_printf("N<=%zu", policy->subtasks[subtask_of(policy, test)].largest_side);
}

static bool holds_samples(const test_group *group) {
    return g_regex_match_simple("^(data/)?(sample|example|exemplo)s?$", group->name,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* A group belongs to the subtask of its largest test, and shares that subtask's points with its
 * other groups. Samples earn nothing, unless there is nothing else. */
static void share_points(test_set *set, const task_policy *policy) {
    g_autofree size_t *subtasks = g_new0(size_t, set->group_count);
    g_autofree size_t *sharers = g_new0(size_t, policy->subtask_count + 1);
    for (size_t i = 0; i < set->count; i++) {
        size_t *subtask = &subtasks[set->tests[i].group];
        *subtask = MAX(*subtask, subtask_of(policy, &set->tests[i]));
    }
    for (size_t i = 0; i < set->group_count; i++) {
        sharers[subtasks[i]] += !holds_samples(&set->groups[i]);
    }
    double total = 0;
    for (size_t i = 0; i < set->group_count; i++) {
        double points = policy->subtask_count ? policy->subtasks[subtasks[i]].points : FULL_SCORE;
        set->groups[i].points =
            holds_samples(&set->groups[i]) ? 0 : points / (double)sharers[subtasks[i]];
        total += set->groups[i].points;
    }
    for (size_t i = 0; i < set->group_count; i++) {
        double *points = &set->groups[i].points;
        *points = total > 0 ? *points * FULL_SCORE / total : FULL_SCORE / (double)set->group_count;
    }
}

void group_tests(test_set *set, const task_policy *policy) {
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    set->groups = g_new0(test_group, set->count);
    for (test *test = set->tests; test < set->tests + set->count; test++) {
        g_autofree char *name = group_name(policy, test);
        test_group *group = g_hash_table_lookup(by_name, name);
        if (!group) {
            group = &set->groups[set->group_count++];
            group->name = g_steal_pointer(&name);
            group->all_or_nothing = policy->subtask_count > 0 || test->folder;
            g_hash_table_insert(by_name, group->name, group);
        }
        group->test_count++;
        test->group = (size_t)(group - set->groups);
    }
    share_points(set, policy);
}

void test_free(test *test) {
    g_free(test->name);
    g_free(test->folder);
    gb_grid_free(&test->input);
    gb_text_free(&test->answer);
}

void test_set_free(test_set *set) {
    for (size_t i = 0; i < set->count; i++) {
        test_free(&set->tests[i]);
    }
    for (size_t i = 0; i < set->group_count; i++) {
        g_free(set->groups[i].name);
    }
    g_free(set->tests);
    g_free(set->groups);
}
