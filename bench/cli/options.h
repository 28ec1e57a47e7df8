/* The command line: what a command declares, and what parsing gives it. */
#pragma once

#include "bench/cli/fail.h"
#include "bench/cli/values.h"

#include <stddef.h>

/* A field that the line does not set is zero; the `given` flags tell that from a typed zero. */
typedef struct options {
    char **operands;
    size_t operand_count;
    char **trailing_command; /* the words after `--`, ended by a null pointer; or null */
    char **line;             /* the whole command line, ended by a null pointer */
    int jobs;                /* always at least 1 */

    word_list variants;
    bool strict, json, lines, best_effort;
    bool work, memory;

    word_list families, parameters;
    size_list sizes;
    optional_count seed, count, cases;
    const char *case_id;
    shard shard;
    bool hard;
    optional_seconds shrink_time;

    optional_seconds time, time_limit;
    size_t memory_limit, stack_limit;
    const char *reference, *problem, *tests;
    optional_fraction threshold;

    const char *out, *png, *junit, *markdown, *format, *chart;
} options;

typedef struct option_spec {
    const char *name;
    const char *value_name; /* null for a switch */
    value_reader *read;
    size_t field;
    const char *help;
} option_spec;

#define OPTION(name, value_name, reader, field, help)                                              \
    { name, value_name, reader, offsetof(options, field), help }

/* For every command that generates cases. */
#define CASE_OPTIONS(size_help)                                                                    \
    OPTION("family", "NAME", read_words, families, "a family from 'gridbench list'"),              \
        OPTION("size", "N|RxC", read_sizes, sizes, size_help),                                     \
        OPTION("param", "KEY=VALUE", read_words, parameters,                                       \
               "force, colours, density (0 to 1) or orientation (0 to 7)"),                        \
        OPTION("seed", "S", read_count, seed, "the same seed gives the same cases (default 1)")

static inline bool has_case_options(const options *options) {
    return options->families.count > 0 || options->sizes.count > 0 ||
           options->parameters.count > 0 || options->seed.given;
}

/* For every command that runs a PROGRAM. */
#define PROGRAM_OPTIONS                                                                            \
    OPTION("time-limit", "T", read_seconds, time_limit, "CPU time for one run; 0 lifts it"),       \
        OPTION("memory-limit", "SIZE", read_bytes, memory_limit, "resident memory for one run"),   \
        OPTION("stack-limit", "SIZE", read_bytes, stack_limit, "stack for one run (default 8M)"),  \
        OPTION("ref", "PROGRAM", read_word, reference, "take the right answers from PROGRAM"),     \
        OPTION("json", NULL, read_switch, json, "flowers: '.' for empty, a JSON array as answer")

typedef struct command {
    const char *name;
    const char *operands; /* as the usage line shows them */
    size_t least_operands, most_operands;
    bool runs_programs; /* words after `--` are a command; otherwise they are operands */
    const char *summary;
    const char *details;
    const char *example;
    const option_spec *options; /* ended by a zeroed entry */
    exit_status (*run)(const options *options);
} command;

#define ANY_NUMBER SIZE_MAX

/* The options that every command takes, ended by a zeroed entry. */
extern const option_spec common_options[];

/* `argv[1]` is the command's name. Exits on bad usage, and after --help or --version. Call it
 * once a process: the result lasts until exit. */
const options *parse_options(const command *command, int argc, char **argv);
