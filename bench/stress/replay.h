#pragma once

#include "bench/core/task.h"

/* The shell command that runs one case, an ID or a file, as this run did. The caller frees it. */
char *replay_command(const task *task, const options *options, const char *case_name);
