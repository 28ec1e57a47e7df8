/* Writes a test set: 1.in, 1.ans, 2.in and so on. */
#pragma once

#include "bench/core/task.h"

/* Writes `options->count` tests to `options->out`, and prints each file's case ID. Fails, having
 * written nothing, if any of the files is there already. */
exit_status write_numbered_tests(const task *task, const options *options);
