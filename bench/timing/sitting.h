/* All that `bench` measures on one task: every solver on every workload, checked and then timed. */
#pragma once

#include "bench/solve/status_line.h"
#include "bench/timing/measurement.h"

typedef struct sitting {
    const options *options;
    task *task;
    GPtrArray *lineup;
    GArray *loads;   /* of workload */
    GArray *timings; /* of measurement; those of one workload lie together */
    status_line status;
} sitting;

/* Builds the programs and plans the measurements, or fails with a message. */
sitting *sitting_new(const char *problem, const options *options);
void sitting_free(sitting *sitting);

void sitting_run(sitting *sitting);

static inline measurement *sitting_timing(const sitting *sitting, size_t index) {
    return &g_array_index(sitting->timings, measurement, index);
}
