/* Which solver meets which workload, on how many threads. */
#include "bench/timing/hyperfine.h"
#include "bench/timing/lineup.h"
#include "bench/timing/sitting.h"

enum {
    EVERY_THREAD_COUNT_UP_TO = 4, /* and then it doubles */
    INPUTS_FOR_WORK = 2,          /* a count has no noise for more inputs to average out */
};

static void add_timing(sitting *plan, const solver *solver, workload *load, int threads) {
    measurement timing = {.task = plan->task, .solver = solver, .load = load, .threads = threads};
    g_array_append_val(plan->timings, timing);
}

static void add_thread_series(sitting *plan, const solver *solver, workload *load) {
    int most = plan->options->jobs;
    for (int threads = 1; threads < most;
         threads += threads < EVERY_THREAD_COUNT_UP_TO ? 1 : threads) {
        add_timing(plan, solver, load, threads);
    }
    add_timing(plan, solver, load, most);
}

static void add_timings(sitting *plan, workload *load, bool programs) {
    for (size_t i = 0; i < plan->lineup->len; i++) {
        const solver *solver = plan->lineup->pdata[i];
        if ((solver->program != NULL) != programs ||
            (plan->options->work && solver->role == ROLE_REFERENCE)) {
            continue;
        }
        if (g_strcmp0(load->series, THREAD_SERIES) != 0) {
            add_timing(plan, solver, load, 1);
        } else if (solver->kernel == gb_default_variant(plan->task->problem)->solve) {
            add_thread_series(plan, solver, load);
        }
    }
}

static bool wants_series(const options *options) {
    return options->out && !options->work && options->sizes.count == 0 &&
           options->families.count == 0 && options->parameters.count == 0;
}

static void add_workloads(sitting *plan, bool programs) {
    if (lineup_has(plan->lineup, programs)) {
        g_autoptr(GArray) loads = workloads_select(plan->task, plan->options, programs);
        if (!programs && wants_series(plan->options)) {
            workloads_add_series(loads, plan->task, plan->options);
        }
        g_array_append_vals(plan->loads, loads->data, loads->len);
    }
}

sitting *sitting_new(const char *problem, const options *options) {
    sitting *plan = g_new(sitting, 1);
    plan->options = options;
    plan->task = task_open(problem, options);
    plan->lineup = choose_lineup(plan->task, options, !options->work);
    plan->loads = g_array_new(false, false, sizeof(workload));
    plan->timings = g_array_new(false, false, sizeof(measurement));
    if (lineup_has(plan->lineup, true)) {
        if (options->work) {
            fail("--work is for variants and plugins: a program does not count its work");
        }
        require_hyperfine();
    }

    add_workloads(plan, false);
    size_t first_for_programs = plan->loads->len;
    add_workloads(plan, true);
    for (size_t i = 0; i < plan->loads->len; i++) {
        workload *load = &g_array_index(plan->loads, workload, i);
        load->input_count = options->work ? INPUTS_FOR_WORK : load->input_count;
        add_timings(plan, load, i >= first_for_programs);
    }
    return plan;
}

void sitting_free(sitting *sitting) {
    g_array_unref(sitting->timings);
    g_array_unref(sitting->loads);
    lineup_free(sitting->lineup, sitting->task);
    task_free(sitting->task);
    g_free(sitting);
}
