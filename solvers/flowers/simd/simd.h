/* The vector kernel behind `simd`. docs/kernels.md explains it. */
#pragma once

#include "solvers/base/cpu.h"
#include "solvers/flowers/variants.h"

/* Writes the rows from `first` up to `end` of a frame that is not empty. Reads one more each way.
 */
typedef void flowers_count(const gb_frame *frame, size_t first, size_t end);
GB_DECLARE_LEVELS(flowers_count, gb_flowers_count);
