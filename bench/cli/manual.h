/* The man page and the bash completion, from the tables that --help reads. */
#pragma once

#include "bench/cli/options.h"

/* `commands` is ended by a null pointer. */
void print_manual(const command *const *commands);
void print_completion(const command *const *commands);
