#pragma once

#include "bench/core/solver.h"

/* Refines `usage`, from a trial's run of this kernel on this input, to the CPU time and the memory
 * of the call alone. It is left as it is if the kernel does not answer a second time. */
void measure_kernel_usage(const solver *solver, const gb_grid *input, run_usage *usage);
