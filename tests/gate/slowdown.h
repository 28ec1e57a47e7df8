/* A slowdown of a known size: -DSLOWDOWN=0.1 adds a tenth to the CPU time, and -DONE_FAMILY does so
 * only where the lava takes the whole map. */
#pragma once

#include <stddef.h>
#include <time.h>

#ifndef SLOWDOWN
#define SLOWDOWN 0
#endif

static inline double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static inline void slow_down(double start, const unsigned char *answer, size_t area) {
    double end = start + (cpu_seconds() - start) * (1 + SLOWDOWN);
#ifdef ONE_FAMILY
    for (size_t probe = 1; probe <= 200; probe++) {
        end = answer[probe * 7919 % area] == '*' ? end : 0;
    }
#endif
    (void)answer, (void)area;
    while (cpu_seconds() < end) {
    }
}
