/* Programs, the tests that they take, and how each did. */
#pragma once

#include "bench/core/solver.h"
#include "bench/judge/test_set.h"

typedef struct test_result {
    bool ran;
    verdict verdict;
    char *reason, *errors; /* printable, and null unless it failed */
    run_usage usage;
} test_result;

typedef struct entrant {
    char *name;           /* printable */
    solver *solver;       /* null if it could not be built */
    char *build_failure;  /* why not, printable */
    bool compile_error;   /* it is the program's own fault */
    test_result *results; /* one for each test */
} entrant;

typedef struct contest {
    const task *task;
    test_set set;
    entrant *entrants;
    size_t entrant_count;
} contest;

/* Builds every PROGRAM on the command line, several at a time. */
void enter_programs(contest *contest, const options *options);

/* Fills in the results, which do not depend on `jobs`. */
void run_tests(contest *contest, int jobs);

void contest_free(contest *contest);
