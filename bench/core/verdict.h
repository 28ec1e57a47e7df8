#pragma once

#include <stdbool.h>

typedef enum verdict {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_WRONG_WHITESPACE,
    VERDICT_STRAY_WRITE, /* a kernel wrote outside its output */
    VERDICT_CRASH,
    VERDICT_TIME_LIMIT,
    VERDICT_MEMORY_LIMIT,
    VERDICT_OUTPUT_LIMIT,
    VERDICT_SKIPPED,       /* a search gave up at its budget, which is no fault */
    VERDICT_HARNESS_ERROR, /* our own failure, or the reference's or the checker's */
} verdict;

/* As users read it and as result files store it. */
const char *verdict_name(verdict value);

/* Whether the solver is at fault. */
static inline bool verdict_is_finding(verdict value) {
    return value != VERDICT_ACCEPTED && value != VERDICT_SKIPPED && value != VERDICT_HARNESS_ERROR;
}
