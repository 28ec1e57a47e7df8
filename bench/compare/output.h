/* An array of `comparison`, for people and for CI servers. */
#pragma once

#include "bench/cli/options.h"
#include "bench/compare/comparison.h"

void print_comparisons(const GArray *list, double threshold);
void write_comparisons_markdown(const GArray *list, double threshold, const char *path);
void write_comparisons_junit(const GArray *list, const char *path);
void write_comparisons_result(const GArray *list, const options *options);
