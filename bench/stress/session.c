#include "bench/stress/session.h"

#include "bench/cli/input.h"
#include "bench/core/files.h"
#include "bench/results/result_file.h"
#include "bench/stress/finding.h"
#include "bench/stress/summary.h"
#include "solvers/base/grid.h"

#include <inttypes.h>

#define DEFAULT_SECONDS 10.0

typedef struct session {
    const options *options;
    double seconds_a_problem;
    out_folder folder;
    json_t *entries;
    bool found_failure, inconclusive;
} session;

/* A program is tested alone. A plugin's kernels join the variants. */
static GPtrArray *choose_solvers(const task *task, const options *options) {
    g_autoptr(GPtrArray) given = solver_list_new();
    solver_list_add_operands(given, task, options, 1);
    if (given->len > 0 && ((const solver *)given->pdata[0])->program) {
        return g_steal_pointer(&given);
    }
    GPtrArray *solvers = solver_list_new();
    solver_list_add_variants(solvers, task, &options->variants, true);
    g_ptr_array_extend_and_steal(solvers, g_steal_pointer(&given));
    if (solvers->len == 0) {
        fail("%s has no built-in solvers: name the PROGRAM to test", task->spec);
    }
    return solvers;
}

/* --case names an ID or a file. */
static void choose_only_case(campaign *campaign, const char *name, gen_recipe *recipe,
                             gb_grid *input) {
    const task *task = campaign->task;
    gb_message why;
    if (g_file_test(name, G_FILE_TEST_EXISTS)) {
        *input = read_input_file(task->problem, name, task->dialect);
        campaign->only_input = input;
    } else if (gen_read_id(task->domain, name, recipe, &why)) {
        campaign->only_recipe = recipe;
    } else {
        fail("--case %s is neither a file nor a case ID: %s", name, why.text);
    }
    campaign->planned = 1;
    campaign->jobs = 1;
    campaign->hard = true;
}

static bool checked_anything(const campaign *campaign, const campaign_result *result) {
    return result->tallies[campaign->solvers->len - 1].checked > 0;
}

static void run_and_record(session *session, const campaign *campaign) {
    const options *options = session->options;
    campaign_result result = campaign_run(campaign);
    if (result.culprit && result.evidence->outcome.verdict == VERDICT_HARNESS_ERROR) {
        fail_on_harness_error(campaign, &result, options);
    }
    summary_print(campaign, &result);
    json_t *failure = NULL;
    if (result.culprit) {
        failure = present_finding(campaign, &result, options, &session->folder);
        session->found_failure = true;
    } else if (result.cases > 0 && !checked_anything(campaign, &result)) {
        note("every case was skipped, so nothing is known");
        session->inconclusive = true;
    } else if (!result.complete) {
        note("the time ran out before all the planned cases had run");
        session->inconclusive = campaign->shard.count > 0;
    }
    json_array_append_new(session->entries, summary_to_json(campaign, &result, options, failure));
    campaign_result_free(&result);
}

static void fuzz_problem(session *session, const char *spec) {
    const options *options = session->options;
    task *task = task_open(spec, options);
    GPtrArray *solvers = choose_solvers(task, options);
    bool as_text = task->reference->program || ((const solver *)solvers->pdata[0])->program;
    campaign campaign = {.task = task,
                         .solvers = solvers,
                         .schedule = schedule_new(task, options, as_text),
                         .shard = options->shard,
                         .planned = options->cases.value,
                         .seconds = session->seconds_a_problem,
                         .jobs = options->jobs,
                         .hard = options->hard};
    gen_recipe recipe;
    gb_grid input = {0};
    if (options->case_id) {
        choose_only_case(&campaign, options->case_id, &recipe, &input);
    }
    run_and_record(session, &campaign);
    gb_grid_free(&input);
    g_ptr_array_unref(solvers);
    task_free(task);
}

static void save_summary(session *session) {
    shard part = session->options->shard;
    g_autofree char *stem =
        part.count > 0 ? g_strdup_printf("shard-%" PRIu64 "-of-%" PRIu64, part.number, part.count)
                       : g_strdup("summary");
    json_t *document = result_file_new(session->options);
    json_object_set(document, "campaigns", session->entries);
    g_autofree char *path = result_file_save_in(document, &session->folder, stem);
    json_decref(document);
    fflush(stdout);
    note("summary in %s", path);
}

static void save_junit(const session *session) {
    junit_suite *suite = junit_new("gridbench fuzz");
    for (size_t i = 0; i < json_array_size(session->entries); i++) {
        summary_add_to_junit(json_array_get(session->entries, i), suite);
    }
    junit_finish(suite, session->options->junit);
}

exit_status fuzz_problems(const char *const *specs, size_t count, const options *options) {
    double seconds = options->time.given    ? options->time.value
                     : options->cases.given ? 0
                                            : DEFAULT_SECONDS;
    session session = {.options = options,
                       .seconds_a_problem = seconds / (double)count,
                       .folder = {.command = "fuzz", .requested = options->out},
                       .entries = json_array()};
    if (options->out) {
        make_folder(options->out); /* a bad path should not wait for the end of a long run */
    }
    for (size_t i = 0; i < count; i++) {
        fuzz_problem(&session, specs[i]);
    }
    if (options->out || options->shard.count > 0 || session.found_failure) {
        save_summary(&session);
    }
    if (options->junit) {
        save_junit(&session);
    }
    json_decref(session.entries);
    g_free(session.folder.path);
    if (session.found_failure) {
        return EXIT_FINDING;
    }
    return session.inconclusive ? EXIT_GAVE_UP : EXIT_FINE;
}
