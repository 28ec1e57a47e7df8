#include "bench/timing/check.h"

#include "bench/core/trial.h"

/* For one input. Plain searches give up on most boards, and would take all the time to do so. */
#define PLAIN_SEARCH_SECONDS 0.05

static double full_search_budget(const task *task) {
    return task->limits.cpu_seconds > 0 ? task->limits.cpu_seconds : G_MAXINT;
}

static double search_budget(const measurement *timing, const options *options) {
    const task *task = timing->task;
    bool is_plain = task->stand_in && task->stand_in->kernel != timing->solver->kernel;
    bool asked_for = options->variants.count > 0 || task->time_limit_given;
    return is_plain && !asked_for ? PLAIN_SEARCH_SECONDS : full_search_budget(task);
}

/* A reference is there to be right, so it is no finding if it is slow or large. */
static verdict excuse_reference(const solver *solver, verdict found) {
    bool at_limit = found == VERDICT_TIME_LIMIT || found == VERDICT_MEMORY_LIMIT;
    return at_limit && solver->role == ROLE_REFERENCE ? VERDICT_SKIPPED : found;
}

static void try_solver(trial *trial, measurement *timing, size_t input, const options *options) {
    trial_set_search_budget(trial, search_budget(timing, options));
    const outcome *result = trial_run(trial, timing->solver);
    timing->rotation_seconds += result->usage.wall_seconds;
    timing->work += timing->threads == 1 ? result->work : 0;
    timing->stalled = result->stalled;
    if (result->verdict != VERDICT_ACCEPTED) {
        measurement_refuse_input(timing, input, excuse_reference(timing->solver, result->verdict),
                                 result->reason.text);
    }
}

static void check_input(trial *trial, measurement *timings, size_t count, size_t input,
                        const options *options) {
    workload *load = timings->load;
    const outcome *right = NULL;
    for (measurement *timing = timings; timing < timings + count; timing++) {
        if (timing->verdict != VERDICT_ACCEPTED) {
            continue;
        }
        if (!right) {
            trial_set_search_budget(trial, full_search_budget(timing->task));
            right = trial_load(trial, &load->inputs[input]);
            load->answers[input] = g_bytes_new(right->answer.bytes, right->answer.length);
        }
        if (right->verdict == VERDICT_ACCEPTED) {
            try_solver(trial, timing, input, options);
        } else {
            bool unproven = right->verdict == VERDICT_SKIPPED && !trial_was_declined(trial);
            measurement_refuse_input(timing, input, right->verdict,
                                     unproven ? "too hard to prove in time" : right->reason.text);
        }
    }
}

void check_workload(measurement *timings, size_t count, const options *options) {
    if (!workload_build(timings->task, timings->load)) {
        for (size_t i = 0; i < count; i++) {
            measurement_refuse(&timings[i], VERDICT_SKIPPED, "no valid input has this size");
        }
        return;
    }
    trial *trial = trial_new(timings->task);
    trial_distrust_stand_in(trial);
    for (size_t input = 0; input < timings->load->input_count; input++) {
        check_input(trial, timings, count, input, options);
    }
    trial_free(trial);
}
