#pragma once

#include "bench/timing/measurement.h"

/* Samples each accepted kernel among `timings`, whose workloads must hold their inputs and right
 * answers, for about `seconds`. A kernel that goes wrong only now loses its verdict. */
void time_kernels(measurement *timings, size_t count, double seconds);
