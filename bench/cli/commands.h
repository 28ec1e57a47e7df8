#pragma once

#include "bench/cli/options.h"

extern const command solve_command;

extern const command gen_command;

extern const command list_command;

extern const command show_command;

extern const command fuzz_command;

extern const command judge_command;

extern const command bench_command;

extern const command worst_command;

extern const command compare_command;

extern const command report_command;
