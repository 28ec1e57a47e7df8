#include "bench/worst/kernel_usage.h"

#include "bench/core/child.h"
#include "bench/timing/kernel_loop.h"
#include "solvers/base/grid.h"

#include <malloc.h>
#include <string.h>
#include <time.h>

/* Reading the CPU clock is a system call, so short calls are timed in bulk. */
#define SHORTEST_BULK_SECONDS 1e-5

enum { PATIENCE_FACTOR = 10, PATIENCE_MILLISECONDS = 2000 };

typedef struct errand {
    const solver *solver;
    const gb_grid *input;
    run_usage *usage; /* shared with the child */
} errand;

static double cpu_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static size_t peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (size_t)usage.ru_maxrss << 10;
}

static double time_calls(const kernel_loop *loop, size_t calls) {
    double start = cpu_now();
    for (size_t i = 0; i < calls; i++) {
        kernel_loop_rotate(loop);
    }
    return cpu_now() - start;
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
    size_t area = gb_grid_area(job->input);
    kernel_loop loop = {job->solver->kernel,
                        job->input,
                        1,
                        {.scratch = gb_scratch_new(), .threads = 1, .cpu = job->solver->cpu},
                        memset(g_malloc(area + 1), 1, area)};
    size_t before = peak_bytes();
    kernel_loop_rotate(&loop);
    size_t taken = peak_bytes() - before;
    job->usage->cpu_seconds = time_one_call(&loop);
    job->usage->peak_bytes = taken;
}

void measure_kernel_usage(const solver *solver, const gb_grid *input, run_usage *usage) {
    run_usage *shared = shared_memory_new(sizeof *shared);
    *shared = *usage;
    /* Free memory that is still resident would let the kernel allocate unseen. */
    malloc_trim(0);
    child worker = child_start(measure_in_child, &(errand){solver, input, shared});
    int patience = PATIENCE_MILLISECONDS + PATIENCE_FACTOR * (int)(usage->wall_seconds * 1000);
    if (!child_wait(&worker, patience)) {
        child_kill(&worker);
    }
    *usage = *shared;
    shared_memory_free(shared, sizeof *shared);
}
