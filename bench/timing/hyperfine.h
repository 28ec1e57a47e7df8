/* Whole runs of a program, timed by hyperfine. */
#pragma once

#include "bench/timing/measurement.h"

/* Fails with a message if hyperfine is not installed. */
void require_hyperfine(void);

/* Samples an accepted program, whose workload must hold its inputs, for about `seconds`. */
void time_program(measurement *timing, double seconds);
