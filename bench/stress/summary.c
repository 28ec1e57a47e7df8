#include "bench/stress/summary.h"

#include "bench/report/printable.h"
#include "bench/results/fields.h"
#include "bench/results/result_file.h"

#include <inttypes.h>
#include <string.h>

static const char *const skip_explanations[SKIP_CAUSES] = {
    [SKIP_NO_INPUT] = "no valid input has that size",
    [SKIP_DECLINED] = "declined by the reference",
    [SKIP_UNPROVEN] = "too hard to prove quickly",
    [SKIP_HARD_FOR_PROGRAMS] = "too hard for a plain program (see --hard)",
    [SKIP_OVER_BUDGET] = "over its search budget",
};

static uint64_t total_skipped(const tally *count) {
    uint64_t total = 0;
    for (size_t cause = 0; cause < SKIP_CAUSES; cause++) {
        total += count->skipped[cause];
    }
    return total;
}

static char *explain_skips(const tally *count) {
    GString *text = g_string_new(NULL);
    for (size_t cause = 0; cause < SKIP_CAUSES; cause++) {
        if (count->skipped[cause] > 0) {
            g_string_append_printf(text, "%s%" PRIu64 " %s", text->len > 0 ? "; " : "",
                                   count->skipped[cause], skip_explanations[cause]);
        }
    }
    return g_string_free(text, false);
}

static void print_headline(const campaign *campaign, const campaign_result *result) {
    const schedule *plan = &campaign->schedule;
    printf("%s: %" PRIu64 " case%s", campaign->task->problem->name, result->cases,
           result->cases == 1 ? "" : "s");
    if (!campaign->only_recipe && !campaign->only_input) {
        printf(" up to %zux%zu, seed %" PRIu64, plan->largest.rows, plan->largest.cols,
               plan->chosen.base.seed);
    }
    size_t exhausted = schedule_exhausted_area(plan, result->cases);
    if (campaign->shard.count > 0) {
        printf(", shard %" PRIu64 "/%" PRIu64, campaign->shard.number, campaign->shard.count);
    } else if (exhausted > 1 && !result->culprit) {
        printf(", exhaustive up to %zu cells", exhausted);
    }
    printf(": %s\n", result->culprit ? "stopped at the first failure" : "no failure");
}

static void print_tallies(const campaign *campaign, const campaign_result *result) {
    int width = (int)strlen("solver");
    for (size_t i = 0; i < campaign->solvers->len; i++) {
        width = MAX(width, (int)strlen(((const solver *)campaign->solvers->pdata[i])->name));
    }
    printf("  %-*s %10s %8s\n", width, "solver", "checked", "skipped");
    for (size_t i = 0; i < campaign->solvers->len; i++) {
        const char *name = ((const solver *)campaign->solvers->pdata[i])->name;
        const tally *count = &result->tallies[i];
        g_autofree char *shown = printable_copy(name);
        g_autofree char *why = explain_skips(count);
        printf("  %-*s %10" PRIu64 " %8" PRIu64 "%s%s\n", width, shown, count->checked,
               total_skipped(count), *why ? "  " : "", why);
    }
    const solver *first = campaign->solvers->pdata[0];
    if (first->role == ROLE_REFERENCE && result->tallies[0].skipped[SKIP_OVER_BUDGET] > 0) {
        printf("  Where the reference gave up, the others were checked against %s.\n",
               campaign->task->stand_in ? campaign->task->stand_in->name : "--ref");
    }
}

void summary_print(const campaign *campaign, const campaign_result *result) {
    print_headline(campaign, result);
    print_tallies(campaign, result);
    /* The pace goes with the messages, so that the same cases print the same results. */
    fflush(stdout);
    if (result->cases > 1) {
        note("%.1f s, %.0f cases a second on %d thread%s", result->seconds,
             (double)result->cases / result->seconds, campaign->jobs,
             campaign->jobs == 1 ? "" : "s");
    }
}

static void append_words(GString *text, const char *label, const word_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        g_string_append_printf(text, ", %s %s", label, list->words[i]);
    }
}

/* Variants are left out, as their CPU levels differ between the machines that run the shards. */
static json_t *describe_plan(const campaign *campaign, const options *options) {
    const schedule *plan = &campaign->schedule;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%" PRIu64 " cases up to %zux%zu, seed %" PRIu64, campaign->planned,
                    plan->largest.rows, plan->largest.cols, plan->chosen.base.seed);
    append_words(text, "family", &options->families);
    append_words(text, "param", &options->parameters);
    append_words(text, "variant", &options->variants);
    for (size_t i = 0; i < campaign->solvers->len; i++) {
        const solver *tested = campaign->solvers->pdata[i];
        if (tested->role == ROLE_PLUGIN || tested->role == ROLE_PROGRAM) {
            g_string_append_printf(text, ", testing %s", tested->name);
        }
    }
    if (options->case_id) {
        g_string_append_printf(text, ", case %s", options->case_id);
    }
    return json_from_text(text->str);
}

static json_t *describe_tallies(const campaign *campaign, const campaign_result *result) {
    json_t *list = json_array();
    for (size_t i = 0; i < campaign->solvers->len; i++) {
        const solver *tested = campaign->solvers->pdata[i];
        const tally *count = &result->tallies[i];
        g_autofree char *why = explain_skips(count);
        json_array_append_new(list,
                              json_pack("{so sI sI ss}", "name", json_from_text(tested->name),
                                        "checked", (json_int_t)count->checked, "skipped",
                                        (json_int_t)total_skipped(count), "skip_reason", why));
    }
    return list;
}

json_t *summary_to_json(const campaign *campaign, const campaign_result *result,
                        const options *options, json_t *failure) {
    json_t *shard = campaign->shard.count == 0
                        ? NULL
                        : json_pack("{sI sI}", "number", (json_int_t)campaign->shard.number,
                                    "count", (json_int_t)campaign->shard.count);
    json_t *entry =
        json_pack("{so sf so so* sI sI sb so so*}", "seed",
                  json_sprintf("%" PRIu64, campaign->schedule.chosen.base.seed), "seconds",
                  result->seconds, "plan", describe_plan(campaign, options), "shard", shard,
                  "planned", (json_int_t)MIN(campaign->planned, INT64_MAX), "cases",
                  (json_int_t)result->cases, "complete", result->complete, "solvers",
                  describe_tallies(campaign, result), "failure", failure);
    return result_entry_for(campaign->task, entry);
}

void summary_add_to_junit(const json_t *entry, junit_suite *suite) {
    const json_t *failure = json_object_get(entry, "failure");
    const json_t *solvers = json_object_get(entry, "solvers");
    for (size_t i = 0; i < json_array_size(solvers); i++) {
        const json_t *tested = json_array_get(solvers, i);
        junit_case test = {.group = text_at(entry, "problem"),
                           .name = text_at(tested, "name"),
                           .seconds =
                               number_at(entry, "seconds") / (double)json_array_size(solvers)};
        g_autofree char *message = NULL;
        g_autofree char *details = NULL;
        if (failure && text_is(failure, "solver", test.name)) {
            test.status = JUNIT_FAILED;
            test.message = message =
                g_strdup_printf("%s: %s", text_at(failure, "verdict"), text_at(failure, "reason"));
            test.details = details =
                g_strdup_printf("%s\n\ninput:\n%s\nexpected:\n%s\nactual:\n%s",
                                text_at(failure, "replay"), text_at(failure, "input"),
                                text_at(failure, "expected"), text_at(failure, "actual"));
        } else if (count_at(tested, "checked") == 0) {
            test.status = JUNIT_SKIPPED;
            test.message = text_at(tested, "skip_reason");
        }
        junit_add(suite, test);
    }
}
