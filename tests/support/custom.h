/* Problem files, for the tests and the fuzzers. */
#pragma once

#include "bench/custom/problem.h"

/* Problem files that between them use every feature, ended by a null pointer. */
extern const char *const sample_problem_files[];

/* Its `description` is null, with the cause in `why`, if the text is refused. */
custom_problem problem_from_text(gb_span text, gb_message *why);

/* Whether `input`, once written, is read back as the same grids. */
bool survives_text(const custom_problem *problem, const gb_grid *input, bool strict,
                   gb_message *why);
