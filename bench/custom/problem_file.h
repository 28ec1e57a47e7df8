/* A user's own problem, from an INI file. */
#pragma once

#include "bench/core/task.h"

/* `path` is the file, or a folder with a problem.ini. Fills in the task's problem, domain, style
 * and hooks, and the parts of its policy that the file sets. `reference_spec` is a PROGRAM for the
 * caller to free, or null. Fails with file, line and cause. */
void problem_file_load(const char *path, task *task, char **reference_spec);

/* Whether problem_file_load would succeed. */
bool problem_file_is_sound(const char *path);
