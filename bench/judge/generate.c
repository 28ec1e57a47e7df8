/* Turns the plan's recipes into tests with answers. */
#include "bench/core/trial.h"
#include "bench/generate/case.h"
#include "bench/judge/plan.h"
#include "bench/judge/test_set.h"
#include "solvers/base/grid.h"

/* What a search cannot prove at once is far beyond a plain program. */
#define SEARCH_SECONDS 0.002

/* Cuts a quarter off the longer side, or returns false if nothing can go. */
static bool make_smaller(const gen_domain *domain, gen_recipe *recipe) {
    bool taller = recipe->rows > recipe->cols;
    size_t *side = taller ? &recipe->rows : &recipe->cols;
    size_t least = MAX(taller ? domain->least_rows : domain->least_cols, 1);
    if (*side <= least) {
        return false;
    }
    *side = MAX(*side * 3 / 4, least);
    return true;
}

/* Leaves the name null if the recipe gives no suitable test at any size. */
static void make_test(const task *task, trial *trial, gen_recipe recipe, test *test) {
    while (build_case(task->domain, &recipe, true, &test->input)) {
        char id[GEN_ID_SIZE];
        gen_write_id(task->domain, &recipe, id);
        const outcome *expected = trial_load(trial, &test->input);
        if (expected->verdict == VERDICT_HARNESS_ERROR) {
#pragma omp critical
            fail("%s: %s", id, expected->reason.text);
        }
        const task_policy *policy = &task->policy;
        if (expected->verdict == VERDICT_ACCEPTED &&
            (!policy->suits_plain_program ||
             policy->suits_plain_program(&test->input, expected->answer))) {
            test->name = g_strdup(id);
            gb_text_append(&test->answer, expected->answer.bytes, expected->answer.length);
            return;
        }
        if (!make_smaller(task->domain, &recipe)) {
            return;
        }
    }
}

static char *fingerprint(const task *task, const gb_grid *input) {
    gb_text text = {0};
    task->problem->write_input(task->problem, input, task->dialect, &text);
    char *sum = g_compute_checksum_for_data(G_CHECKSUM_MD5, (guchar *)text.bytes, text.length);
    gb_text_free(&text);
    return sum;
}

static void drop_unmade_and_repeated(const task *task, test_set *set) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    size_t kept = 0;
    for (test *test = set->tests; test < set->tests + set->count; test++) {
        if (test->answer.failed) {
            fail("out of memory for a test's answer");
        }
        if (test->name && g_hash_table_add(seen, fingerprint(task, &test->input))) {
            set->tests[kept++] = *test;
        } else {
            test_free(test);
        }
    }
    set->count = kept;
}

test_set generate_tests(const task *task, const options *options) {
    g_autoptr(GArray) recipes = plan_tests(task, options);
    test_set set = {.tests = g_new0(test, recipes->len), .count = recipes->len};
#pragma omp parallel num_threads(options->jobs)
    {
        trial *trial = trial_new(task);
        trial_set_search_budget(trial, SEARCH_SECONDS);
#pragma omp for schedule(dynamic)
        for (size_t i = 0; i < set.count; i++) {
            make_test(task, trial, g_array_index(recipes, gen_recipe, i), &set.tests[i]);
        }
        trial_free(trial);
    }
    drop_unmade_and_repeated(task, &set);
    if (set.count == 0) {
        fail("no valid input of %s fits these options", task->spec);
    }
    return set;
}
