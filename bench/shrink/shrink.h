/* Makes a failing input as small and as plain as it can, while it fails in the same way. */
#pragma once

#include "bench/core/evidence.h"
#include "bench/core/solver.h"

typedef struct failure {
    const task *task;
    const solver *solver;
    gen_recipe recipe; /* of the input as it was found; `family` is null if it has none */
    bool as_text;      /* inputs must fit the text format */
    grid_size largest; /* of a fresh input: the reference may not cope with more */
    double search_budget;

    /* Shrinking updates these. */
    gb_grid input;
    evidence *evidence;
    bool flaky;   /* the same input also gave another verdict */
    bool minimal; /* no single step helps any more */
    uint64_t runs;
} failure;

void shrink(failure *failure, int jobs, double seconds);
