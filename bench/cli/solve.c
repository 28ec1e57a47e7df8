/* The harness's `solve`, which can also answer through a reference program. */
#include "bench/cli/solve.h"

#include "bench/cli/commands.h"
#include "bench/cli/input.h"
#include "bench/core/trial.h"
#include "bench/solve/request.h"
#include "solvers/base/grid.h"

static exit_status append_answer(const task *task, trial *trial, const char *path,
                                 gb_text *output) {
    gb_grid input = read_input_file(task->problem, path, task->dialect);
    const outcome *outcome = trial_load(trial, &input);
    if (outcome->verdict == VERDICT_ACCEPTED) {
        trial_write_output(trial, outcome, output);
    } else {
        note("%s: %s", input_name(path), outcome->reason.text);
    }
    gb_grid_free(&input);
    return outcome->verdict == VERDICT_ACCEPTED  ? EXIT_FINE
           : outcome->verdict == VERDICT_SKIPPED ? EXIT_GAVE_UP
                                                 : EXIT_TROUBLE;
}

static exit_status solve_by_reference(const task *task, const options *options) {
    if (options->variants.count > 0 || options->lines) {
        fail("a reference program takes neither --variant nor --lines");
    }
    solve_request request = solve_request_from(task->problem, options);
    trial *trial = trial_new(task);
    gb_text output = {0};
    exit_status status = EXIT_FINE;
    for (size_t i = 0; status == EXIT_FINE && i < request.path_count; i++) {
        status = append_answer(task, trial, request.paths[i], &output);
    }
    trial_free(trial);
    if (output.failed) {
        fail("%s", gb_status_text(GB_OUT_OF_MEMORY));
    }
    if (status == EXIT_FINE) {
        print_whole(gb_text_span(&output));
    }
    gb_text_free(&output);
    return status;
}

static exit_status run(const options *options) {
    if (is_built_in_solve(options)) {
        return solve_built_in(options);
    }
    task *task = task_open(options->operands[0], options);
    exit_status status = solve_by_reference(task, options);
    task_free(task);
    return status;
}

const command solve_command = SOLVE_COMMAND(run);
