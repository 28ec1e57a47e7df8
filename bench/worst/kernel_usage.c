#include "bench/worst/kernel_usage.h"

#include "bench/core/child.h"
#include "bench/timing/kernel_loop.h"
#include "solvers/base/grid.h"

#include <malloc.h>
#include <string.h>

/* Reading the CPU clock is a system call, so short calls are timed in bulk. */
#define SHORTEST_BULK_SECONDS 1e-5

enum { PATIENCE_FACTOR = 10, PATIENCE_MILLISECONDS = 2000 };

typedef struct errand {
    const gauge *gauge;
    const outcome *right;
    outcome *result; /* shared with the child */
} errand;

static size_t peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (size_t)usage.ru_maxrss << 10;
}

static double time_calls(const kernel_loop *loop, size_t calls) {
    double start = own_cpu_seconds();
    for (size_t i = 0; i < calls; i++) {
        kernel_loop_rotate(loop);
    }
    return own_cpu_seconds() - start;
}

/* As few calls as the clock allows, since the branch predictor learns an input that is repeated. */
static double time_one_call(const kernel_loop *loop) {
    for (size_t calls = 1;; calls *= 2) {
        double seconds = time_calls(loop, calls);
        if (seconds >= SHORTEST_BULK_SECONDS) {
            return seconds / (double)calls;
        }
    }
}

static void measure_in_child(void *context) {
    const errand *job = context;
    const gauge *gauge = job->gauge;
    size_t area = gb_grid_area(&gauge->input);
    kernel_loop loop = {gauge->solver->kernel, &gauge->input, 1,
                        solver_options(gauge->solver, gb_scratch_new()),
                        memset(g_malloc(area + 1), 1, area)};
    size_t before = peak_bytes();
    kernel_loop_rotate(&loop);
    size_t taken = peak_bytes() - before;
    job->result->usage.cpu_seconds = time_one_call(&loop);
    job->result->usage.peak_bytes = taken;
    if (job->right->verdict == VERDICT_ACCEPTED &&
        !kernel_loop_check(&loop, 0, gauge->task->problem, job->right->answer,
                           &job->result->reason)) {
        job->result->verdict = VERDICT_WRONG_ANSWER;
    }
}

void measure_kernel_usage(const gauge *gauge, const outcome *right, outcome *result) {
    outcome *shared = shared_memory_new(sizeof *shared);
    *shared = *result;
    /* Free memory that is still resident would let the kernel allocate unseen. */
    malloc_trim(0);
    child worker = child_start(measure_in_child, &(errand){gauge, right, shared});
    int patience =
        PATIENCE_MILLISECONDS + PATIENCE_FACTOR * (int)(result->usage.wall_seconds * 1000);
    if (!child_wait(&worker, patience)) {
        child_kill(&worker);
    } else if (worker.status != 0) {
        shared->verdict = VERDICT_CRASH;
        child_describe_end(&worker, &shared->reason);
    }
    *result = *shared;
    shared_memory_free(shared, sizeof *shared);
}
