/* The timing runs in a child. If a kernel takes the child down, the rest start again without it. */
#include "bench/timing/kernel_timing.h"

#include "bench/core/child.h"
#include "bench/core/files.h"
#include "bench/timing/kernel_loop.h"
#include "bench/timing/timer.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"

#include <string.h>

enum { WATCH_MILLISECONDS = 100 };

/* A sample hangs once it takes this many times what it should, and so many seconds more. */
enum { HANG_FACTOR = 50, HANG_SECONDS = 5 };

/* Shared with the child. */
typedef struct workbench {
    double seconds;
    _Atomic size_t current; /* the timing whose kernel is running */
    _Atomic double since;
    bool finished;
    size_t count;
    measurement timings[];
} workbench;

typedef struct timed_kernel {
    workbench *bench;
    measurement *timing;
    kernel_loop loop;
} timed_kernel;

static bool is_to_be_timed(const measurement *timing) {
    return timing->solver->kernel && timing->verdict == VERDICT_ACCEPTED;
}

static void announce(void *context) {
    const timed_kernel *timed = context;
    timed->bench->since = gb_now();
    timed->bench->current = (size_t)(timed->timing - timed->bench->timings);
}

static void rotate(void *context) {
    kernel_loop_rotate(&((const timed_kernel *)context)->loop);
}

static bool still_answers(timed_kernel *timed, size_t input) {
    measurement *timing = timed->timing;
    announce(timed);
    gb_message why;
    if (!kernel_loop_check(&timed->loop, input, timing->task->problem,
                           span_of_bytes(timing->load->answers[input]), &why)) {
        measurement_refuse_input(timing, input, VERDICT_WRONG_ANSWER, why.text);
    }
    return timing->verdict == VERDICT_ACCEPTED;
}

static bool rehearse(timed_kernel *timed) {
    double start = gb_now();
    for (size_t i = 0; i < timed->loop.input_count; i++) {
        if (!still_answers(timed, i)) {
            return false;
        }
    }
    timed->timing->rotation_seconds = gb_now() - start;
    return true;
}

static timer_job make_job(timed_kernel *timed) {
    double seconds = timed->bench->seconds;
    return (timer_job){.run = rotate,
                       .begin_sample = announce,
                       .context = timed,
                       .sample_seconds = seconds / MOST_SAMPLES / 2,
                       .samples_wanted = measurement_samples_within(timed->timing, seconds),
                       .samples = timed->timing->samples};
}

static void collect(const timer_job *job) {
    timed_kernel *timed = job->context;
    measurement *timing = timed->timing;
    timing->sample_count = job->sample_count;
    for (size_t i = 0; i < job->sample_count; i++) {
        timing->samples[i] /= (double)timed->loop.input_count;
    }
    if (still_answers(timed, 0) && job->sample_count < job->samples_wanted) {
        measurement_refuse(timing, VERDICT_HARNESS_ERROR, "Google Benchmark gave too few samples");
    }
}

static size_t largest_area(const workbench *bench) {
    size_t largest = 1;
    for (size_t i = 0; i < bench->count; i++) {
        if (is_to_be_timed(&bench->timings[i])) {
            largest = MAX(largest, gb_grid_area(bench->timings[i].load->inputs));
        }
    }
    return largest;
}

/* The child ends with this call, and its memory with it. */
static void time_in_child(void *context) {
    workbench *bench = context;
    timed_kernel *kernels = g_new(timed_kernel, bench->count);
    timer_job *jobs = g_new(timer_job, bench->count);
    unsigned char *output = g_malloc(largest_area(bench));
    gb_scratch *scratch = gb_scratch_new();
    size_t job_count = 0;
    for (size_t i = 0; i < bench->count; i++) {
        measurement *timing = &bench->timings[i];
        gb_options options = solver_options(timing->solver, scratch);
        options.threads = timing->threads;
        kernel_loop loop = {timing->solver->kernel, timing->load->inputs, timing->load->input_count,
                            options, output};
        kernels[i] = (timed_kernel){bench, timing, loop};
        if (is_to_be_timed(timing) && rehearse(&kernels[i])) {
            jobs[job_count++] = make_job(&kernels[i]);
        }
    }
    if (job_count > 0) {
        timer_run(jobs, job_count);
    }
    for (size_t i = 0; i < job_count; i++) {
        collect(&jobs[i]);
    }
    bench->finished = true;
}

static bool is_hanging(const workbench *bench) {
    double expected =
        bench->seconds / MOST_SAMPLES + bench->timings[bench->current].rotation_seconds;
    return gb_now() - bench->since > HANG_SECONDS + HANG_FACTOR * expected;
}

static void run_child(workbench *bench) {
    bench->since = gb_now();
    child worker = child_start(time_in_child, bench);
    /* A hang must last another second, as the clock also runs while we are suspended. */
    for (int strikes = 0; !child_wait(&worker, WATCH_MILLISECONDS);) {
        strikes = is_hanging(bench) ? strikes + 1 : 0;
        if (strikes > 1000 / WATCH_MILLISECONDS) {
            child_kill(&worker);
            measurement_refuse(&bench->timings[bench->current], VERDICT_TIME_LIMIT,
                               "it hung while it was timed");
            return;
        }
    }
    if (!bench->finished) {
        gb_message how;
        child_describe_end(&worker, &how);
        measurement_refuse(&bench->timings[bench->current], VERDICT_CRASH, "%s while it was timed",
                           how.text);
    }
}

/* A kernel that took the child down once would do so again on each of its other workloads. */
static void exclude_solver(workbench *bench, const measurement *fallen) {
    for (size_t i = 0; i < bench->count; i++) {
        measurement_skip_after(&bench->timings[i], fallen);
    }
}

static bool find_first_to_time(workbench *bench) {
    bench->current = 0;
    while (bench->current < bench->count && !is_to_be_timed(&bench->timings[bench->current])) {
        bench->current++;
    }
    return bench->current < bench->count;
}

void time_kernels(measurement *timings, size_t count, double seconds) {
    size_t size = sizeof(workbench) + count * sizeof(measurement);
    workbench *bench = shared_memory_new(size);
    bench->seconds = seconds;
    bench->count = count;
    memcpy(bench->timings, timings, count * sizeof(measurement));
    while (!bench->finished && find_first_to_time(bench)) {
        run_child(bench);
        if (!bench->finished) {
            exclude_solver(bench, &bench->timings[bench->current]);
        }
    }
    memcpy(timings, bench->timings, count * sizeof(measurement));
    shared_memory_free(bench, size);
}
