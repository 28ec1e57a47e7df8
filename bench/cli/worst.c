#include "bench/cli/commands.h"
#include "bench/core/cases.h"
#include "bench/core/files.h"
#include "bench/core/out_folder.h"
#include "bench/results/result_file.h"
#include "bench/timing/suite.h"
#include "bench/worst/findings.h"

#include <stdio.h>

#define DEFAULT_SECONDS 20.0

/* `list` owns the solver, unless it is the task's reference. */
static const solver *choose_solver(GPtrArray *list, const task *task, const options *options) {
    const gb_problem *problem = task->problem;
    solver_list_add_operands(list, task, options, 1);
    if (options->variants.count > 0) {
        solver_list_add_variants(list, task, &options->variants, false);
    }
    if (list->len > 1) {
        fail("worst takes one solver: one --variant, one program, or a plugin with one kernel");
    }
    if (list->len == 0 && problem->variant_count > 0) {
        g_ptr_array_add(list,
                        solver_from_variant(problem, gb_default_variant(problem), GB_CPU_BEST));
    }
    return list->len > 0 ? list->pdata[0] : task->reference;
}

static selection choose_cases(const task *task, const solver *solver, const options *options) {
    if (options->sizes.count > 1) {
        fail("worst searches at one --size, and measures smaller ones by itself");
    }
    selection chosen = select_cases(task->domain, options);
    if (options->sizes.count == 0) {
        bool is_program = solver->program || !task->policy.suite;
        grid_size size = size_within_statement(task->domain, is_program ? task->policy.program_side
                                                                        : task->policy.suite->side);
        chosen.base.rows = size.rows;
        chosen.base.cols = size.cols;
    }
    return chosen;
}

static void save(hunt *hunt, const options *options) {
    gauge *gauge = &hunt->gauge;
    bool failed = gauge->fault != VERDICT_ACCEPTED;
    if (!failed) {
        gauge_build(gauge, &hunt->worst);
    }
    if (gen_fit_text(gauge->task->domain, &gauge->input) != GB_OK) {
        fail("out of memory for the text of the input");
    }
    trial_load_known(gauge->trial, &gauge->input, (gb_span){NULL, 0}, (gb_span){"", 0});
    out_folder folder = {.command = "worst", .requested = options->out};
    g_autofree char *base = out_folder_save(&folder, failed ? "failure" : "worst", ".in",
                                            trial_input_text(gauge->trial));
    g_autofree char *input_path = g_strconcat(base, ".in", NULL);

    g_autofree char *stem = g_path_get_basename(base);
    json_auto_t *document = result_file_new(options);
    record_findings(hunt, document);
    g_autofree char *results_path = result_file_save_in(document, &folder, stem);
    printf("\nSaved the input as %s, and the results as %s\n", input_path, results_path);
    g_free(folder.path);
}

static exit_status conclude(hunt *hunt, const options *options) {
    const gauge *gauge = &hunt->gauge;
    if (gauge->fault == VERDICT_HARNESS_ERROR) {
        g_autofree char *input = candidate_name(gauge, &gauge->faulty);
        note("on %s: %s", input, gauge->reason.text);
        return EXIT_TROUBLE;
    }
    if (gauge->fault == VERDICT_ACCEPTED && hunt->worst.reading_count == 0) {
        note("nothing was measured: no input has this size, or --time is too short");
        return EXIT_GAVE_UP;
    }
    print_findings(hunt);
    save(hunt, options);
    return gauge->fault == VERDICT_ACCEPTED ? EXIT_FINE : EXIT_FINDING;
}

static exit_status run_worst(const options *options) {
    double seconds = options->time.given ? options->time.value : DEFAULT_SECONDS;
    if (options->operand_count == 0) {
        fail("name the problem that the program solves: gridbench worst PROBLEM PROGRAM");
    }
    task *task = task_open(options->operands[0], options);
    GPtrArray *solvers = solver_list_new();
    const solver *solver = choose_solver(solvers, task, options);
    selection chosen = choose_cases(task, solver, options);
    if (options->out) {
        g_autofree char *inside = g_build_filename(options->out, "worst.in", NULL);
        require_writable(inside);
    }
    hunt hunt = {.gauge = gauge_new(task, solver, options->memory, seconds), .chosen = chosen};
    hunt_run(&hunt);
    exit_status status = conclude(&hunt, options);
    hunt_free(&hunt);
    g_ptr_array_unref(solvers);
    task_free(task);
    return status;
}

static const option_spec worst_options[] = {
    OPTION("variant", "NAME", read_words, variants, "a built-in variant (default: the fastest)"),
    OPTION("memory", NULL, read_switch, memory, "search for the most memory, not the most time"),
    OPTION("time", "T", read_duration, time, "for the whole search (default 20s)"),
    OPTION("out", "DIR", read_word, out, "for the input and the results (default: a new folder)"),
    CASE_OPTIONS("the size of the input (default: as suits the problem)"),
    PROGRAM_OPTIONS,
    {0},
};

const command worst_command = {
    .name = "worst",
    .operands = "PROBLEM [PROGRAM]",
    .least_operands = 1,
    .most_operands = 2,
    .runs_programs = true,
    .summary = "Search for the input that is slowest, or takes most memory",
    .details =
        "Tries every family, orientation and parameter, then edits the cells of the best.\n"
        "It measures the finalists again, saves the winner as worst.in, and says how its\n"
        "CPU time grows with size. Every answer is checked, and a wrong one ends the search.",
    .example = "gridbench worst lava mine.cpp --time 30s --out slow",
    .options = worst_options,
    .run = run_worst,
};
