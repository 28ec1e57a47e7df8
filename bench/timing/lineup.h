#pragma once

#include "bench/core/solver.h"

/* The solvers that `bench` times on a task, each with a name of its own. Kernels stand beside the
 * built-in variants, and programs beside the reference as a program. With `peers`, and nothing
 * named on the command line, other libraries' kernels join in. */
GPtrArray *choose_lineup(const task *task, const options *options, bool peers);

/* Frees all but the task's own reference. */
void lineup_free(GPtrArray *lineup, const task *task);

bool lineup_has(const GPtrArray *lineup, bool programs);
