/* One `fuzz` command: a campaign for each problem, and the files that record them. */
#pragma once

#include "bench/cli/options.h"

/* `specs` names `count` problems. */
exit_status fuzz_problems(const char *const *specs, size_t count, const options *options);
