/* A problem together with all that the harness needs to work on it. */
#pragma once

#include "bench/cli/options.h"
#include "bench/programs/runner.h"
#include "bench/report/style.h"
#include "gen/gen.h"
#include "solvers/problem.h"

/* Points for passing every test up to a side that no earlier subtask covers. */
typedef struct subtask {
    size_t largest_side;
    int points;
} subtask;

/* The defaults that suit a problem. */
typedef struct task_policy {
    double time_limit;   /* CPU seconds for one run of a program */
    size_t memory_limit; /* bytes */
    size_t program_side; /* the largest side that a program is given unless --size says more */
    /* Whether a plain but right program would answer in time. Null where it always would. */
    bool (*suits_plain_program)(const gb_grid *input, gb_span answer);

    const subtask *subtasks; /* none: every test counts alike */
    size_t subtask_count;
    const char *scoring_remark; /* a rule of the statement that no test can check; or null */
    /* Gives the cells of a file's input or answer the spelling that programs get; or null. */
    void (*respell)(char *cells, size_t count);

    const struct timing_suite *suite; /* null: every timed family, at the statement's limit */
} task_policy;

typedef struct task {
    const char *spec; /* the problem's name or path, as a command line names it */
    const gb_problem *problem;
    const gen_domain *domain;
    const draw_style *style;
    task_policy policy;
    gb_dialect dialect;
    run_limits limits;                         /* the policy's, overridden by the command line */
    bool time_limit_given, memory_limit_given; /* otherwise they grow with an oversized grid */
    struct solver *reference; /* gives the right answers; null when opened without one */
    struct solver *stand_in;  /* answers where the reference gives up; or null */
    void *source;             /* what a problem file's hooks work on; or null */
    /* Readies what a problem file needs to give and check answers, or fails; or null. */
    void (*prepare)(const struct task *task, bool uses_own_reference);
    void (*close)(struct task *task); /* frees what a problem file added; or null */
} task;

/* `spec` is a built-in problem or a problem file. Fails with a message if it is neither. */
task *task_open(const char *spec, const options *options);

/* The same without building the reference, for commands that need no answers. */
task *task_open_without_reference(const char *spec, const options *options);

void task_free(task *task);

/* The task's dialect, or JSON if the program's language implies it. `program` may be null. */
gb_dialect task_dialect_for(const task *task, const program *program);

/* The built-in problems with their defaults, ended by a zeroed entry. */
extern const task builtin_tasks[];
