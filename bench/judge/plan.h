#pragma once

#include "bench/core/task.h"

#include <glib.h>

/* The gen_recipes of the fixed test set, from small grids to large. */
GArray *plan_tests(const task *task, const options *options);
