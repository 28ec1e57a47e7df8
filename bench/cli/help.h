#pragma once

#include "bench/cli/options.h"

/* What all commands have in common. */
extern const char shared_terms[];

void print_version(void);
void print_command_help(const command *command);

/* `commands` is ended by a null pointer. */
void print_overview(const command *const *commands);
