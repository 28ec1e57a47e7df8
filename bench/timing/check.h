#pragma once

#include "bench/timing/measurement.h"

/* Builds the workload that `timings` share, stores its right answers, and tries on every input each
 * solver that is accepted so far. Those that stay accepted may be timed. */
void check_workload(measurement *timings, size_t count, const options *options);
