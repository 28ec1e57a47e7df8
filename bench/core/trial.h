/* The one path by which any solver is run on an input and judged. A trial serves one thread. */
#pragma once

#include "bench/core/solver.h"

/* An outcome lasts until the trial's next call of the same kind. */
typedef struct outcome {
    verdict verdict;
    gb_message reason; /* unless accepted */
    gb_span answer;    /* in the form that a kernel gives; empty if there is none */
    gb_span output;    /* as a program printed it; `bytes` is null for a kernel */
    gb_span errors;    /* the end of a program's standard error */
    bool stalled;      /* the time ran out while it was not using the CPU */
    run_usage usage;   /* not measured by trial_run_trusted for a kernel */
    uint64_t work;
} outcome;

typedef struct trial trial;
trial *trial_new(const task *task);
void trial_free(trial *trial);

/* The limits of this trial's runs, which start as the task's and may be changed. */
run_limits *trial_limits(trial *trial);

/* Makes `input`, which must outlast its runs, the current case and finds its right answer. The
 * verdict is accepted, skipped (no answer within the budget) or harness error. An input that goes
 * to a program must have been through gen_fit_text. */
const outcome *trial_load(trial *trial, const gb_grid *input);

/* The same for a case whose answer is known, in a kernel's form. Programs are given `text` as it
 * is, unless its `bytes` is null. Both must outlast the runs. */
void trial_load_known(trial *trial, const gb_grid *input, gb_span text, gb_span answer);

/* Runs and judges a solver on the current case. A kernel runs in a child process, so that a crash
 * or a hang is a verdict like any other. */
const outcome *trial_run(trial *trial, const solver *solver);

/* The same, far faster for a kernel, which runs in this process and can take it down. */
const outcome *trial_run_trusted(trial *trial, const solver *solver);

/* The current case as a program is given it. */
gb_span trial_input_text(trial *trial);

/* Appends an outcome on the current case as a program would print it, or did. */
void trial_write_output(const trial *trial, const outcome *outcome, gb_text *text);
