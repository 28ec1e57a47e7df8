/* A copy of the harness, forked to run kernels that may crash or hang. */
#pragma once

#include "solvers/base/text.h"

#include <sys/resource.h>
#include <sys/types.h>

typedef struct child {
    pid_t pid;
    int lifeline; /* a pipe that closes when the child ends */
    int status;   /* as from wait, once it has ended */
    struct rusage usage;
} child;

/* Runs `work` in a child that cannot outlive this thread and prints nothing among our results. */
child child_start(void (*work)(void *context), void *context);

/* Returns whether it ended within the time. */
bool child_wait(child *child, int milliseconds);
void child_kill(child *child);

/* That this process has used. */
double own_cpu_seconds(void);

/* Of a child that is still running. */
double child_cpu_seconds(const child *child);
size_t child_resident_bytes(const child *child);

/* How a child ended that did not finish its work. */
void child_describe_end(const child *child, gb_message *how);

/* Zeroed memory that children share with us. Pages cost nothing until they are used. */
void *shared_memory_new(size_t size);
void shared_memory_free(void *memory, size_t size);
