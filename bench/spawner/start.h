#pragma once

#include "bench/spawner/protocol.h"

#include <sys/types.h>

/* Starts the command in `folder`, in a process group of its own, and returns its ID. If it cannot
 * be run, `reply` has the cause, and there may still be a child to wait for. */
pid_t start_program(const spawn_request *request, char *const *words, const char *folder,
                    spawn_reply *reply);
