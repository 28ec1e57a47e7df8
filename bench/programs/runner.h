/* Runs a program under limits. Nothing that it starts outlives the run, or the harness. */
#pragma once

#include "bench/core/verdict.h"
#include "bench/programs/program.h"

typedef struct run_result {
    verdict verdict;   /* accepted means only that it exited with 0 within the limits */
    gb_message reason; /* for any other verdict: the signal, the exit status or the limit */
    int exit_code;     /* -1 unless it exited by itself */
    bool stalled;      /* stopped at the wall limit while it was not using the CPU */
    gb_span output;
    gb_span errors; /* the end of standard error */
    run_usage usage;
} run_result;

/* One a thread. It costs nothing until its first run. */
typedef struct runner runner;
runner *runner_new(void);
void runner_free(runner *runner);

/* `arguments` (null, or ended by a null pointer) follow the program's own words. The result lasts
 * until the runner's next run. */
const run_result *runner_run(runner *runner, const program *program, char *const *arguments,
                             gb_span input, const run_limits *limits);

/* Runs a tool that is to run `program` itself, in the surroundings that the program needs. */
const run_result *runner_run_around(runner *runner, char *const *words, const program *program,
                                    const run_limits *limits);

/* Runs a build tool, whose `output` is both of its streams from their start. */
const run_result *runner_run_tool(runner *runner, char *const *words, const run_limits *limits);
