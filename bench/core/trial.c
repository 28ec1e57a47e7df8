#include "bench/core/trial.h"

#include "bench/core/kernel_call.h"
#include "solvers/base/grid.h"

#include <math.h>

#define DEFAULT_SEARCH_SECONDS 2.0
/* A reference is slow by design, so it soon hands over to a stand-in. */
#define REFERENCE_SEARCH_SECONDS 0.002
/* A search's pace is only roughly known, and a debug build is far slower. */
#define SEARCH_TIME_SLACK 30
/* A reference is there to be right, not quick. */
#define REFERENCE_TIME_SLACK 10
#define REFERENCE_STACK_BYTES ((size_t)256 << 20)
#define REFERENCE_MEMORY_BYTES ((size_t)4 << 30)

/* How a reference program says that an input breaks a promise of the statement. */
enum { DECLINING_STATUS = 77 };

/* What one of the two parties, the reference or the solver under test, runs in. */
typedef struct seat {
    kernel_buffers buffers;
    runner *runner;
    gb_text answer;
    outcome outcome;
    gb_ruling layout; /* of a program's output */
    int exit_code;
} seat;

struct trial {
    const task *task;
    run_limits limits;
    double search_seconds;
    bool distrusts_stand_in;

    const gb_grid *input;
    gb_span given_text; /* null bytes unless the case came with its text */
    gb_text text;
    gb_dialect dialect; /* of `text`: the task's, or else that of the latest program tested */
    bool text_is_current;
    seat expected, actual;
};

trial *trial_new(const task *task) {
    trial *made = g_new0(trial, 1);
    made->task = task;
    made->limits = task->limits;
    made->dialect = task->dialect;
    made->search_seconds = DEFAULT_SEARCH_SECONDS;
    made->expected.runner = runner_new();
    made->actual.runner = runner_new();
    return made;
}

static void free_seat(seat *seat) {
    kernel_buffers_free(&seat->buffers);
    runner_free(seat->runner);
    gb_text_free(&seat->answer);
}

void trial_free(trial *trial) {
    free_seat(&trial->expected);
    free_seat(&trial->actual);
    gb_text_free(&trial->text);
    g_free(trial);
}

run_limits *trial_limits(trial *trial) {
    return &trial->limits;
}

void trial_set_search_budget(trial *trial, double seconds) {
    trial->search_seconds = seconds;
}

void trial_distrust_stand_in(trial *trial) {
    trial->distrusts_stand_in = true;
}

gb_span trial_input_text(trial *trial) {
    if (trial->given_text.bytes) {
        return trial->given_text;
    }
    if (!trial->text_is_current) {
        const gb_problem *problem = trial->task->problem;
        trial->text.length = 0;
        problem->write_input(problem, trial->input, trial->dialect, &trial->text);
        trial->text_is_current = true;
    }
    if (trial->text.failed) {
        fail("out of memory for the text of an input");
    }
    return gb_text_span(&trial->text);
}

/* The default limits are meant for the statement's sizes, and grow with a larger grid. */
static run_limits scale_limits(const trial *trial, run_limits limits) {
    const task *task = trial->task;
    double scale = fmax(1, (double)gb_grid_area(trial->input) /
                               (double)(task->domain->most_rows * task->domain->most_cols));
    limits.cpu_seconds *= task->time_limit_given ? 1 : scale;
    limits.memory_bytes *= task->memory_limit_given ? 1 : (size_t)scale;
    limits.output_bytes *= (size_t)scale;
    return limits;
}

void trial_use_dialect_of(trial *trial, const program *program) {
    gb_dialect dialect = task_dialect_for(trial->task, program);
    trial->text_is_current &= dialect.json == trial->dialect.json;
    trial->dialect = dialect;
}

static void run_program(trial *trial, const program *program, run_limits limits, seat *seat) {
    limits = scale_limits(trial, limits);
    trial_use_dialect_of(trial, program);
    const run_result *run =
        runner_run(seat->runner, program, NULL, trial_input_text(trial), &limits);
    seat->exit_code = run->exit_code;
    outcome *result = &seat->outcome;
    *result = (outcome){.verdict = run->verdict,
                        .reason = run->reason,
                        .answer = {"", 0},
                        .output = run->output.bytes ? run->output : (gb_span){"", 0},
                        .errors = run->errors,
                        .stalled = run->stalled,
                        .in_json = trial->dialect.json,
                        .usage = run->usage};
    if (run->verdict != VERDICT_ACCEPTED) {
        return;
    }
    const gb_problem *problem = trial->task->problem;
    seat->answer.length = 0;
    seat->layout = problem->read_answer(problem, trial->input, result->output, trial->dialect,
                                        &seat->answer, &result->reason);
    if (seat->answer.failed) {
        fail("out of memory for a program's answer");
    }
    result->answer = gb_text_span(&seat->answer);
    if (seat->layout == GB_WRONG) {
        result->verdict = VERDICT_WRONG_ANSWER;
    }
}

static void run_kernel_isolated(trial *trial, const kernel_job *job, seat *seat) {
    run_limits limits = scale_limits(trial, trial->limits);
    if (job->solver->work_per_second > 0 && limits.cpu_seconds > 0) {
        limits.cpu_seconds = fmax(limits.cpu_seconds, SEARCH_TIME_SLACK * job->search_seconds);
    }
    kernel_call_isolated(&seat->buffers, job, &limits, &seat->outcome);
}

static void ask_stand_in(trial *trial) {
    seat *seat = &trial->expected;
    kernel_job job = {trial->task->stand_in, trial->input, trial->search_seconds};
    if (trial->distrusts_stand_in) {
        run_kernel_isolated(trial, &job, seat);
    } else {
        kernel_call(&seat->buffers, &job, &seat->outcome);
    }
    seat->outcome.by_stand_in = true;
    if (seat->outcome.verdict != VERDICT_ACCEPTED) {
        seat->outcome.verdict = VERDICT_SKIPPED;
        gb_message_set(&seat->outcome.reason, "too hard to prove within the search budget");
    }
}

static void ask_reference(trial *trial) {
    const task *task = trial->task;
    seat *seat = &trial->expected;
    if (task->reference->program) {
        run_limits limits = task->limits;
        limits.cpu_seconds =
            REFERENCE_TIME_SLACK * fmax(limits.cpu_seconds, task->policy.time_limit);
        limits.memory_bytes = MAX(limits.memory_bytes, REFERENCE_MEMORY_BYTES);
        limits.stack_bytes = MAX(limits.stack_bytes, REFERENCE_STACK_BYTES);
        run_program(trial, task->reference->program, limits, seat);
        if (seat->exit_code == DECLINING_STATUS) {
            seat->outcome.verdict = VERDICT_SKIPPED;
            gb_message_set(&seat->outcome.reason, "the reference declines the input as invalid");
        }
    } else {
        kernel_job job = {task->reference, trial->input, REFERENCE_SEARCH_SECONDS};
        kernel_call(&seat->buffers, &job, &seat->outcome);
    }
}

static void set_case(trial *trial, const gb_grid *input, gb_span text) {
    trial->input = input;
    trial->given_text = text;
    trial->text_is_current = false;
}

const outcome *trial_load(trial *trial, const gb_grid *input) {
    set_case(trial, input, (gb_span){NULL, 0});
    outcome *result = &trial->expected.outcome;
    ask_reference(trial);
    if (result->verdict == VERDICT_SKIPPED && trial->task->stand_in) {
        ask_stand_in(trial);
    } else if (verdict_is_finding(result->verdict)) {
        gb_message cause = result->reason;
        gb_message_set(&result->reason, "the reference failed: %s: %s%s",
                       verdict_name(result->verdict), cause.text,
                       result->verdict == VERDICT_TIME_LIMIT ? "; try a smaller --size" : "");
        result->verdict = VERDICT_HARNESS_ERROR;
    }
    return result;
}

bool trial_was_declined(const trial *trial) {
    return trial->expected.outcome.verdict == VERDICT_SKIPPED && trial->task->reference->program;
}

void trial_load_known(trial *trial, const gb_grid *input, gb_span text, gb_span answer) {
    set_case(trial, input, text);
    outcome_reset(&trial->expected.outcome);
    trial->expected.outcome.answer = answer;
}

static const outcome *check_answer(trial *trial, gb_ruling layout) {
    static const verdict verdicts[] = {[GB_RIGHT] = VERDICT_ACCEPTED,
                                       [GB_WRONG] = VERDICT_WRONG_ANSWER,
                                       [GB_WRONG_WHITESPACE] = VERDICT_WRONG_WHITESPACE,
                                       [GB_CHECKER_FAILED] = VERDICT_HARNESS_ERROR};
    const outcome *expected = &trial->expected.outcome;
    outcome *actual = &trial->actual.outcome;
    if (actual->verdict != VERDICT_ACCEPTED) {
        return actual;
    }
    if (expected->verdict != VERDICT_ACCEPTED) {
        actual->verdict = expected->verdict;
        actual->reason = expected->reason;
        return actual;
    }
    const gb_problem *problem = trial->task->problem;
    gb_message why;
    gb_ruling ruling =
        problem->check(problem, trial->input, expected->answer, actual->answer, &why);
    if (ruling != GB_RIGHT) {
        actual->reason = why;
    }
    actual->verdict = verdicts[ruling == GB_RIGHT ? layout : ruling];
    return actual;
}

const outcome *trial_run_trusted(trial *trial, const solver *solver) {
    seat *seat = &trial->actual;
    if (solver->program) {
        run_program(trial, solver->program, trial->limits, seat);
        return check_answer(trial, seat->layout);
    }
    kernel_call(&seat->buffers, &(kernel_job){solver, trial->input, trial->search_seconds},
                &seat->outcome);
    return check_answer(trial, GB_RIGHT);
}

const outcome *trial_run(trial *trial, const solver *solver) {
    if (solver->program) {
        return trial_run_trusted(trial, solver);
    }
    run_kernel_isolated(trial, &(kernel_job){solver, trial->input, trial->search_seconds},
                        &trial->actual);
    return check_answer(trial, GB_RIGHT);
}

void trial_write_output(const trial *trial, const outcome *outcome, gb_text *text) {
    const gb_problem *problem = trial->task->problem;
    bool answered = outcome->answer.length > 0 || outcome->verdict == VERDICT_ACCEPTED ||
                    outcome->verdict == VERDICT_WRONG_ANSWER;
    if (outcome->output.bytes) {
        gb_text_append(text, outcome->output.bytes, outcome->output.length);
    } else if (answered) {
        problem->write_answer(problem, trial->input, outcome->answer, trial->dialect, text);
    }
}
