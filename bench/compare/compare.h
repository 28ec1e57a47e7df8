/* The three forms of the gate. Each adds to an array of `comparison`, or fails with a message. */
#pragma once

#include "bench/cli/options.h"
#include "bench/compare/comparison.h"

/* `paths` are OLD and NEW. */
void compare_result_files(GArray *list, char *const *paths, double threshold);
void compare_builds(GArray *list, const options *options, double threshold);
void compare_programs(GArray *list, const options *options, double threshold);
