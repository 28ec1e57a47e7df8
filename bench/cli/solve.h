/* Two programs have the `solve` command. They differ in what they do with a problem file. */
#pragma once

#include "bench/cli/options.h"

#define SOLVE_COMMAND(run_function)                                                                \
    {                                                                                              \
        .name = "solve", .operands = "PROBLEM [FILE...]", .least_operands = 1,                     \
        .most_operands = ANY_NUMBER, .summary = "Print the answer to an input",                    \
        .details =                                                                                 \
            "With no FILE, or with -, it reads standard input. floodit prints only a proven\n"     \
            "minimum: at a limit or on Ctrl-C it gives both bounds on standard error and exits "   \
            "3.",                                                                                  \
        .example = "gridbench solve lava map.txt", .options = solve_option_specs,                  \
        .run = (run_function),                                                                     \
    }

extern const option_spec solve_option_specs[];
