#pragma once

#include "bench/programs/runner.h"
#include "bench/spawner/protocol.h"

/* Fills in all of `result` but its streams. `name` is the command's first word. */
void describe_ending(const spawn_reply *reply, const char *name, const run_limits *limits,
                     run_result *result);

/* The signal or the exit status, from what wait gave. */
void describe_wait_status(int status, gb_message *reason);
