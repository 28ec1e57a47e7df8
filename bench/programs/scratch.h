/* The harness's scratch space, and the spawner processes that go with it. However the harness
 * ends, they end every program and then remove the space. */
#pragma once

#include "solvers/base/text.h"

#include <sys/types.h>

/* Returns the absolute path of a new, empty folder, for the caller to free; or null. */
char *scratch_folder_new(gb_message *why);

enum { SPAWNER_FILES = 4 };

/* Starts a spawner for `folder`, with `files` as CONTROL_FD and those after it. 0 on failure. */
pid_t scratch_start_spawner(const char *folder, const int files[SPAWNER_FILES], gb_message *why);

/* Never returns if another thread is ending the harness: what fails then is not worth a report. */
void scratch_halt_if_ending(void);
