#pragma once

#include "bench/worst/gauge.h"

/* Refines `result`, from a trial's run of the gauge's kernel on its input, to the CPU time and the
 * memory of the call alone. That takes more calls, so it can still turn into a failure. */
void measure_kernel_usage(const gauge *gauge, const outcome *right, outcome *result);
