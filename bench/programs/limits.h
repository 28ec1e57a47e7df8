/* What one run of a program may use, and what it did use. */
#pragma once

#include <stddef.h>

#define USUAL_STACK_BYTES ((size_t)8 << 20)

/* 0 lifts a limit, but for the stack, where it means the default. */
typedef struct run_limits {
    double cpu_seconds; /* the wall limit follows from it */
    size_t memory_bytes, stack_bytes, output_bytes;
} run_limits;

typedef struct run_usage {
    double cpu_seconds, wall_seconds;
    size_t peak_bytes;
} run_usage;

static inline size_t stack_limit(const run_limits *limits) {
    return limits->stack_bytes ? limits->stack_bytes : USUAL_STACK_BYTES;
}

/* The wall limit counts only the time in which a program neither runs nor waits for a core. */
static inline double idle_limit(const run_limits *limits) {
    return limits->cpu_seconds + 1;
}
