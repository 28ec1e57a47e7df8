/* The one path by which any solver is run on an input and judged. A trial serves one thread. */
#pragma once

#include "bench/core/outcome.h"
#include "bench/core/solver.h"

/* An outcome lasts until the trial's next call of the same kind. */
typedef struct trial trial;
trial *trial_new(const task *task);
void trial_free(trial *trial);

/* The limits of this trial's runs, which start as the task's and may be changed. */
run_limits *trial_limits(trial *trial);

/* About how long a search may work on a case before it is skipped; 2 s at first. It is counted in
 * work, so the same cases are skipped on every machine. */
void trial_set_search_budget(trial *trial, double seconds);

/* Makes trial_load survive a variant that crashes while it stands in for the reference. */
void trial_distrust_stand_in(trial *trial);

/* Makes `input`, which must outlast its runs, the current case and finds its right answer. The
 * verdict is accepted, skipped (no answer within the budget) or harness error. An input that goes
 * to a program must have been through gen_fit_text. */
const outcome *trial_load(trial *trial, const gb_grid *input);

/* Whether that was skipped because a reference program found the input invalid. */
bool trial_was_declined(const trial *trial);

/* The same for a case whose answer is known, in a kernel's form. Programs are given `text` as it
 * is, unless its `bytes` is null. Both must outlast the runs. */
void trial_load_known(trial *trial, const gb_grid *input, gb_span text, gb_span answer);

/* Runs and judges a solver on the current case. A kernel runs in a child process, so that a crash
 * or a hang is a verdict like any other. On a case with no known answer, a run that does not fail
 * in some other way is skipped. */
const outcome *trial_run(trial *trial, const solver *solver);

/* The same, far faster for a kernel, which runs in this process and can take it down. */
const outcome *trial_run_trusted(trial *trial, const solver *solver);

/* Texts are in the dialect of the latest program that was run, or named here; it may be null. */
void trial_use_dialect_of(trial *trial, const program *program);

/* The current case as a program is given it. */
gb_span trial_input_text(trial *trial);

/* Appends an outcome on the current case as a program would print it, or did. */
void trial_write_output(const trial *trial, const outcome *outcome, gb_text *text);
