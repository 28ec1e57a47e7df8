/* One run of a program, from its start until nothing of it is left. */
#pragma once

#include "bench/spawner/protocol.h"

/* Call it once, before any run. */
bool prepare_to_watch(void);

/* Waits for a request. False: the harness has ended, or this process was told to. */
bool await_request(void);

/* Returns false when the run was cut short for the same reasons. */
bool watch_run(const spawn_request *request, char *const *words, const char *folder,
               spawn_reply *reply);
