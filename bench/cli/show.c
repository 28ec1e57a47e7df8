#include "bench/cli/commands.h"
#include "bench/cli/input.h"
#include "bench/core/cases.h"
#include "bench/core/files.h"
#include "bench/core/trial.h"
#include "bench/report/solution.h"
#include "bench/solve/attempt.h"
#include "solvers/base/grid.h"

#include <stdlib.h>

/* Shorter than for `solve`, since an unproven sequence is still worth a look. */
#define DEFAULT_SEARCH_SECONDS 5.0

static gb_grid load_case(const task *task, const options *options) {
    const char *path = options->operand_count > 1 ? options->operands[1] : NULL;
    if (!options->case_id) {
        return read_input_file(task->problem, path, task->dialect);
    }
    if (path) {
        fail("show takes a FILE or --case, not both");
    }
    gen_recipe recipe;
    gb_message why;
    if (!gen_read_id(task->domain, options->case_id, &recipe, &why)) {
        fail("--case: %s", why.text);
    }
    gb_grid grid = {0};
    if (!build_case(task->domain, &recipe, task->reference->program != NULL, &grid)) {
        fail("--case: no valid input fits %s", options->case_id);
    }
    return grid;
}

static exit_status present(const solution *shown, const options *options) {
    if (options->png) {
        solution_save_png(shown, options->png);
    } else {
        solution_print(shown, stdout);
    }
    return shown->proven || (options->best_effort && shown->answer.bytes) ? EXIT_FINE
                                                                          : EXIT_GAVE_UP;
}

static exit_status show_by_reference(const task *task, const gb_grid *input,
                                     const options *options) {
    trial *trial = trial_new(task);
    const outcome *right = trial_load(trial, input);
    if (right->verdict != VERDICT_ACCEPTED) {
        fail("%s", right->reason.text);
    }
    exit_status status = present(&(solution){task, input, right->answer, true, 0}, options);
    trial_free(trial);
    return status;
}

static exit_status show_by_variant(const task *task, const gb_grid *input, const options *options) {
    solve_request request = solve_request_from(task->problem, options);
    if (!options->time_limit.given) {
        request.limits.time_limit = DEFAULT_SEARCH_SECONDS;
    }
    catch_interrupts(&request);
    attempt found = attempt_input(&request, request.limits, input, task->problem->is_search);
    release_interrupts(&request);
    note_attempt(&request, task->problem->name, &found);
    solution shown = {task, input, found.has_answer ? gb_answer_span(&found.answer) : (gb_span){0},
                      found.status == GB_OK, found.answer.lower_bound};
    exit_status status = present(&shown, options);
    if (status == EXIT_GAVE_UP) {
        note("--time-limit T gives the search longer (0: no limit)");
    }
    free(found.answer.bytes);
    return status;
}

static exit_status run(const options *options) {
    if (options->png && options->operand_count > 1 &&
        is_same_file(options->png, options->operands[1])) {
        fail("--png would replace the input %s", options->png);
    }
    task *task = task_open(options->operands[0], options);
    gb_grid input = load_case(task, options);
    exit_status status = is_built_in_solve(options) ? show_by_variant(task, &input, options)
                                                    : show_by_reference(task, &input, options);
    gb_grid_free(&input);
    task_free(task);
    return status;
}

static const option_spec show_options[] = {
    OPTION("png", "FILE", read_word, png, "write a picture to FILE instead"),
    OPTION("case", "ID", read_word, case_id, "draw a generated case in place of a FILE"),
    OPTION("strict", NULL, read_switch, strict, "accept only the statement's format and limits"),
    OPTION("time-limit", "T", read_seconds, time_limit, "for a search (default 5s); 0 lifts it"),
    OPTION("best-effort", NULL, read_switch, best_effort, "seek a short sequence, not a proof"),
    OPTION("ref", "PROGRAM", read_word, reference, "take the answer from PROGRAM"),
    {0},
};

const command show_command = {
    .name = "show",
    .operands = "PROBLEM [FILE]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Draw an input and its answer, in the terminal or as a PNG",
    .details = "Without a FILE it reads standard input. Flood-It is drawn move by move; a\n"
               "sequence that is not proven minimal says so, and the exit status is then 3.",
    .example = "gridbench gen lava --family spiral --size 15 | gridbench show lava",
    .options = show_options,
    .run = run,
};
