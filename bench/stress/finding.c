#include "bench/stress/finding.h"

#include "bench/core/files.h"
#include "bench/report/difference.h"
#include "bench/report/printable.h"
#include "bench/results/result_file.h"
#include "bench/shrink/shrink.h"
#include "bench/stress/replay.h"
#include "solvers/base/grid.h"

#include <inttypes.h>

#define DEFAULT_SHRINK_SECONDS 15.0
#define STALLED_SHRINK_SECONDS 8.0 /* each run of a program that sleeps takes seconds more */

typedef struct finding {
    failure failure;
    char *case_name, *replay;
    grid_size found_at;

    /* The shrunk case as it is saved. */
    gb_grid padded;
    bool text_replays; /* false for a rectangle whose fault goes away once it is padded */
    gb_text input, expected, actual;
} finding;

static char *name_case(const campaign *campaign, const gen_recipe *recipe, const options *options) {
    if (!recipe->family) {
        return g_strdup(options->case_id);
    }
    char id[GEN_ID_SIZE];
    gen_write_id(campaign->task->domain, recipe, id);
    return g_strdup(id);
}

static finding rebuild(const campaign *campaign, const campaign_result *result,
                       const options *options) {
    finding found = {.failure = {.task = campaign->task,
                                 .solver = result->culprit,
                                 .as_text = campaign->schedule.as_text,
                                 .largest = campaign->schedule.largest,
                                 .search_budget = campaign_search_budget(campaign),
                                 .evidence = result->evidence}};
    failure *failure = &found.failure;
    campaign_build_case(campaign, result->failing_index, &failure->recipe, &failure->input);
    found.found_at = (grid_size){failure->input.rows, failure->input.cols};
    found.case_name = name_case(campaign, &failure->recipe, options);
    found.replay = replay_command(campaign->task, options, found.case_name);
    return found;
}

static void finding_free(finding *found) {
    gb_grid_free(&found->failure.input);
    gb_grid_free(&found->padded);
    gb_text_free(&found->input);
    gb_text_free(&found->expected);
    gb_text_free(&found->actual);
    g_free(found->case_name);
    g_free(found->replay);
}

/* Loads the trial with `input` padded to fit the text format. */
static const outcome *load_padded(finding *found, trial *trial, const gb_grid *input) {
    if (gb_grid_copy(&found->padded, input) != GB_OK ||
        gen_fit_text(found->failure.task->domain, &found->padded) != GB_OK) {
        fail("out of memory for the failing case");
    }
    const outcome *expected = trial_load(trial, &found->padded);
    trial_use_dialect_of(trial, found->failure.solver->program);
    return expected;
}

/* The failure's outcome on a padded `input`, or null if padding hides the fault. */
static const outcome *failure_when_padded(finding *found, trial *trial, const gb_grid *input) {
    const outcome *known = &found->failure.evidence->outcome;
    load_padded(found, trial, input);
    if (input == &found->failure.input && gb_grid_area(&found->padded) == gb_grid_area(input)) {
        return known;
    }
    const outcome *actual = trial_run(trial, found->failure.solver);
    return actual->verdict == known->verdict ? actual : NULL;
}

/* A kernel's failure may shrink to a rectangle that no text reproduces. A square is larger, but
 * can be saved, so it is preferred where there is one. */
static void shrink_for_saving(finding *found, trial *trial, int jobs, double seconds) {
    failure *failure = &found->failure;
    gb_grid original = {0};
    bool copied = gb_grid_copy(&original, &failure->input) == GB_OK;
    shrink(failure, jobs, seconds);
    const outcome *on_square = NULL;
    if (copied && !failure_when_padded(found, trial, &failure->input) &&
        (on_square = failure_when_padded(found, trial, &original)) &&
        gb_grid_copy(&failure->input, &found->padded) == GB_OK) {
        evidence_keep(failure->evidence, on_square);
        failure->as_text = true;
        shrink(failure, jobs, seconds);
    }
    gb_grid_free(&original);
}

static void write_texts(finding *found, trial *trial) {
    const failure *failure = &found->failure;
    trial_write_output(trial, load_padded(found, trial, &failure->input), &found->expected);
    gb_span input = trial_input_text(trial);
    gb_text_append(&found->input, input.bytes, input.length);

    const outcome *actual = failure_when_padded(found, trial, &failure->input);
    found->text_replays = actual != NULL;
    if (!actual) {
        trial_load(trial, &failure->input);
    }
    trial_write_output(trial, actual ? actual : &failure->evidence->outcome, &found->actual);
}

static void print_errors(gb_span errors, FILE *stream) {
    if (errors.length == 0) {
        return;
    }
    g_autoptr(GString) text = g_string_new("The end of its standard error:\n");
    while (errors.length > 0) {
        gb_span line = take_line(&errors);
        line.length -= line.bytes[line.length - 1] == '\n';
        g_string_append(text, "  ");
        append_printable(text, line, false);
        g_string_append_c(text, '\n');
    }
    fprintf(stream, "%s\n", text->str);
}

static void print_shrinking(const finding *found) {
    const failure *failure = &found->failure;
    if (failure->flaky) {
        printf("It is flaky: the same input did not always fail in this way, so it is not shrunk.\n"
               "Look for uninitialised memory, randomness%s.\n",
               failure->solver->kernel ? ", or state kept between calls or threads" : " or timing");
    } else if (failure->runs > 0) {
        printf("Found at %zux%zu, shrunk to %zux%zu%s in %" PRIu64 " runs%s.\n",
               found->found_at.rows, found->found_at.cols, failure->input.rows, failure->input.cols,
               failure->input.next ? " and the grids after it" : "", failure->runs,
               failure->minimal ? "" : "; a smaller input may exist");
    }
}

static void print_failure(const finding *found, const difference *drawing) {
    const outcome *actual = drawing->actual;
    g_autofree char *headline = g_strdup_printf("%s on %s: %s: %s", found->failure.solver->name,
                                                drawing->task->problem->name,
                                                verdict_name(actual->verdict), actual->reason.text);
    g_autofree char *shown = printable_copy(headline);
    printf("FAILED %s\n", shown);
    print_shrinking(found);
    printf("\n");
    difference_print(drawing, stdout);
    printf("\n");
    print_errors(actual->errors, stdout);
}

static void save_part(const char *base, const char *extension, const gb_text *text) {
    g_autofree char *path = g_strconcat(base, extension, NULL);
    write_file(path, gb_text_span(text));
}

static void save_failure(const finding *found, const difference *drawing, const options *options,
                         out_folder *folder) {
    g_autofree char *base = out_folder_save(folder, "failure", ".in", gb_text_span(&found->input));
    save_part(base, ".ans", &found->expected);
    save_part(base, ".out", &found->actual);
    g_autofree char *picture = g_strconcat(base, ".png", NULL);
    difference_save_png(drawing, picture);

    g_autofree char *input_path = g_strconcat(base, ".in", NULL);
    printf("Saved %s, with .ans (expected), .out (got) and .png.\n", input_path);
    printf("Replay the case as it was found:\n  %s\n", found->replay);
    if (found->text_replays) {
        g_autofree char *replay = replay_command(drawing->task, options, input_path);
        printf("or the saved input:\n  %s\n", replay);
    } else {
        printf("The saved input is padded to a square, which hides the fault; .out is unpadded.\n");
    }
}

static json_t *describe_failure(const finding *found, uint64_t index) {
    const failure *failure = &found->failure;
    const outcome *actual = &failure->evidence->outcome;
    return json_pack(
        "{so ss so so sI so sb sI sI so so so so}", "solver", json_from_text(failure->solver->name),
        "verdict", verdict_name(actual->verdict), "reason", json_from_text(actual->reason.text),
        "case", json_from_text(found->case_name), "index", (json_int_t)index, "replay",
        json_from_text(found->replay), "flaky", failure->flaky, "rows",
        (json_int_t)failure->input.rows, "cols", (json_int_t)failure->input.cols, "input",
        json_from_span(gb_text_span(&found->input)), "expected",
        json_from_span(gb_text_span(&found->expected)), "actual",
        json_from_span(gb_text_span(&found->actual)), "errors", json_from_span(actual->errors));
}

json_t *present_finding(const campaign *campaign, const campaign_result *result,
                        const options *options, out_folder *folder) {
    finding found = rebuild(campaign, result, options);
    failure *failure = &found.failure;
    const outcome *actual = &failure->evidence->outcome;
    note("%s on case %s; shrinking", verdict_name(actual->verdict), found.case_name);
    trial *trial = trial_new(campaign->task);
    trial_set_search_budget(trial, failure->search_budget);
    if (failure->solver->kernel) {
        trial_distrust_stand_in(trial);
    }
    double by_default = actual->stalled ? STALLED_SHRINK_SECONDS : DEFAULT_SHRINK_SECONDS;
    shrink_for_saving(&found, trial, campaign->jobs,
                      options->shrink_time.given ? options->shrink_time.value : by_default);
    write_texts(&found, trial);
    difference drawing = {campaign->task, &failure->input, trial_load(trial, &failure->input),
                          actual};
    print_failure(&found, &drawing);
    save_failure(&found, &drawing, options, folder);
    json_t *entry = describe_failure(&found, result->failing_index);
    trial_free(trial);
    finding_free(&found);
    return entry;
}

void fail_on_harness_error(const campaign *campaign, const campaign_result *result,
                           const options *options) {
    finding found = rebuild(campaign, result, options);
    const outcome *error = &result->evidence->outcome;
    note("on case %s: %s", found.case_name, error->reason.text);
    print_errors(error->errors, stderr);
    fail("this says nothing of the solver under test. To see it again:\n  %s", found.replay);
}
