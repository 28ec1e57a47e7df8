/* What `solve` is asked to do. This folder uses libc and OpenMP alone, for a quick start. */
#pragma once

#include "bench/cli/options.h"
#include "solvers/problem.h"

typedef struct solve_request {
    const gb_problem *problem;
    const gb_variant *variant;
    gb_dialect dialect;
    gb_options limits;
    char *const *paths; /* at least one; a null one is standard input */
    size_t path_count;
} solve_request;

/* Fails with a message on an option that does not suit the problem. */
solve_request solve_request_from(const gb_problem *problem, const options *options);

/* Prints an answer for each file, or nothing if any is bad or unproven. */
exit_status solve_files(const solve_request *request);

/* Prints an answer, or `?` and its bounds, for each line of each file. */
exit_status solve_lines(const solve_request *request);

/* Whether a built-in variant answers this command line, and not a reference program. */
bool is_built_in_solve(const options *options);
exit_status solve_built_in(const options *options);

/* calloc, failing with a message. */
void *allocate_or_fail(size_t count, size_t size);

/* Writes to standard output with no buffer between, or fails with a message. */
void print_whole(gb_span text);
