/* What the gate found for one solver on one workload. */
#pragma once

#include "bench/cli/fail.h"
#include "bench/compare/statistics.h"

#include <glib.h>

typedef enum side { OLD, NEW, SIDES } side;

static inline side other_side(side which) {
    return which == OLD ? NEW : OLD;
}

static inline side random_side(GRand *random) {
    return g_rand_boolean(random) ? OLD : NEW;
}

/* From the best news to the worst. */
typedef enum change {
    CHANGE_SAME,
    CHANGE_FASTER,
    CHANGE_NEW,
    CHANGE_UNDECIDED,
    CHANGE_MISSING,
    CHANGE_SLOWER,
    CHANGE_WRONG,
    CHANGE_KINDS,
} change;

/* The chance that any interval of a run misses its true ratio. */
#define GATE_RISK 0.05

typedef struct comparison {
    const char *problem, *solver, *family; /* interned */
    size_t rows, cols;
    double nanoseconds[SIDES]; /* for one input; 0 where there is no time */
    double ratio, low, high;   /* new over old; 0 where there is none */
    change verdict;
    gb_message reason;
} comparison;

/* Adds an undecided comparison to an array of them, and returns it until the next is added. */
comparison *comparison_add(GArray *list, const char *problem, const char *solver,
                           const char *family, size_t rows, size_t cols);

/* Sets the ratio and its interval, and the verdict that they show: same, faster, slower or
 * undecided. */
void comparison_rule(comparison *result, estimate log_ratio, double risk, double threshold);

size_t count_verdicts(const GArray *list, change verdict);

const char *change_name(change verdict);
const char *side_name(side which);
exit_status change_status(change verdict);

/* That of the worst verdict; inconclusive if nothing was compared. */
exit_status comparisons_status(const GArray *list);
