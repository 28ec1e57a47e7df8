/* One solver on one workload: a line of the table, and an entry of a result file. */
#pragma once

#include "bench/core/outcome.h"
#include "bench/core/solver.h"
#include "bench/timing/workload.h"

#include <jansson.h>

enum { MOST_SAMPLES = 15 };

typedef struct measurement {
    const task *task;
    const solver *solver;
    workload *load;
    int threads;

    verdict verdict;
    gb_message reason;       /* unless accepted */
    double rotation_seconds; /* of one pass over the inputs, roughly, as seen while checking */
    bool stalled;            /* it ran out of time while it was not using the CPU */
    uint64_t work;
    size_t sample_count;
    double samples[MOST_SAMPLES]; /* seconds for one input */
    double speedup;               /* 0 where the reference has no time */
} measurement;

/* Sets a verdict other than accepted, and drops the times. */
GB_PRINTF(3) void measurement_refuse(measurement *timing, verdict verdict, const char *format, ...);

/* The same for what happened on one input, which the reason names. */
void measurement_refuse_input(measurement *timing, size_t input, verdict verdict, const char *why);

/* Skips `timing` if it is accepted so far and has the solver that `failed` has. */
void measurement_skip_after(measurement *timing, const measurement *failed);

/* How many samples fit in `seconds`, but no fewer than a verdict from `compare` needs. */
size_t measurement_samples_within(const measurement *timing, double seconds);

/* These three are for a measurement that has samples. */
double measurement_median(const measurement *timing);
double measurement_spread(const measurement *timing);
double measurement_cells_per_second(const measurement *timing);

json_t *measurement_to_json(const measurement *timing);
