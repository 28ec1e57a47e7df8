/* Calls a kernel on buffers that show any access outside them. */
#pragma once

#include "bench/core/fenced.h"
#include "bench/core/outcome.h"
#include "bench/core/solver.h"

/* Starts zeroed. An outcome's answer lasts until the next call on the same buffers. */
typedef struct kernel_buffers {
    fenced_memory input, output;
    gb_scratch *scratch;
} kernel_buffers;

typedef struct kernel_job {
    const solver *solver;
    const gb_grid *input;
    double search_seconds; /* a search's budget */
} kernel_job;

/* Accepted means only that the kernel returned an answer and kept within its buffers. */
void kernel_call(kernel_buffers *buffers, const kernel_job *job, outcome *result);

/* The same in a child process, under the time and memory limits. */
void kernel_call_isolated(kernel_buffers *buffers, const kernel_job *job, const run_limits *limits,
                          outcome *result);

void kernel_buffers_free(kernel_buffers *buffers);
