/* Google Benchmark, for C. It knows nothing of what it times. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct timer_job {
    void (*run)(void *context);
    void (*begin_sample)(void *context); /* not timed */
    void *context;
    double sample_seconds; /* a sample repeats `run` for about this long */
    size_t samples_wanted;
    size_t sample_count; /* starts at 0 */
    double *samples;     /* gets the wall seconds of one `run` */
} timer_job;

/* Takes the samples of all the jobs in one random order, so that a slow spell of the machine falls
 * on all alike. Call it once a process. */
void timer_run(timer_job *jobs, size_t count);

#ifdef __cplusplus
}
#endif
