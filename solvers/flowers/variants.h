/* The tuned ways to solve flowers. All work in place, since a flower stays a flower and no other
 * cell becomes one. */
#pragma once

#include "solvers/base/frame.h"

#define GB_FLOWER '*'

gb_kernel gb_flowers_scalar, gb_flowers_simd;

/* The same two on rows of any stride. */
void gb_flowers_scalar_frame(const gb_frame *frame);
void gb_flowers_simd_frame(const gb_frame *frame, const gb_options *options);
