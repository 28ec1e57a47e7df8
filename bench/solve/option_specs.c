#include "bench/cli/solve.h"

const option_spec solve_option_specs[] = {
    OPTION("variant", "NAME", read_words, variants,
           "a variant from 'gridbench list' (default: the fastest)"),
    OPTION("strict", NULL, read_switch, strict,
           "accept only the statement's exact format and limits"),
    OPTION("json", NULL, read_switch, json, "flowers: print a JSON array of rows"),
    OPTION("lines", NULL, read_switch, lines,
           "floodit: one square board a line, one answer a line"),
    OPTION("best-effort", NULL, read_switch, best_effort,
           "floodit: print the best sequence found, proven or not"),
    OPTION("time-limit", "T", read_seconds, time_limit,
           "for each floodit board (default 60s) or run of a reference; 0 lifts it"),
    OPTION("memory-limit", "SIZE", read_bytes, memory_limit,
           "for the floodit search (default 1G) or a reference"),
    OPTION("ref", "PROGRAM", read_word, reference, "take the answer from PROGRAM"),
    OPTION("stack-limit", "SIZE", read_bytes, stack_limit,
           "stack for a reference program (default 8M)"),
    {0},
};
