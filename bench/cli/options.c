#include "bench/cli/options.h"

#include "bench/cli/cores.h"
#include "bench/cli/help.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OPTIONS = 32, OPERAND = 1, FIRST_OPTION = 256 };

const option_spec common_options[] = {
    OPTION("jobs", "N", read_jobs, jobs, "threads, also -j N (default: the cores available)"),
    {.name = "help", .help = "show this help"},
    {.name = "version", .help = "show the version"},
    {0},
};

typedef struct option_table {
    const option_spec *specs[MOST_OPTIONS];
    const char *names[MOST_OPTIONS + 1];
    struct option for_getopt[MOST_OPTIONS + 1];
    int count;
} option_table;

static void add_specs(option_table *table, const option_spec *specs) {
    for (; specs->name; specs++, table->count++) {
        table->specs[table->count] = specs;
        table->names[table->count] = specs->name;
        table->for_getopt[table->count] =
            (struct option){specs->name, specs->value_name ? required_argument : no_argument, NULL,
                            FIRST_OPTION + table->count};
    }
}

static void apply_option(const command *command, const option_spec *spec, const char *value,
                         options *parsed) {
    if (!spec->read) {
        if (strcmp(spec->name, "help") == 0) {
            print_command_help(command);
        } else {
            print_version();
        }
        exit((int)finish_output(EXIT_FINE));
    }
    const char *expected = spec->read(value, (char *)parsed + spec->field);
    if (expected) {
        fail("--%s '%s': expected %s", spec->name, value, expected);
    }
}

static _Noreturn void fail_bad_option(const option_table *table, int code, const char *word) {
    if (code == ':') {
        fail("%s needs a value", word);
    }
    if (optopt >= FIRST_OPTION) {
        fail("--%s takes no value", table->names[optopt - FIRST_OPTION]);
    }
    if (optopt != 0) {
        fail("unknown option '-%c'; see --help. A program with options of its own goes last, after "
             "--",
             optopt);
    }
    word += strspn(word, "-");
    char name[LONGEST_LIST_WORD];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    fail_unknown("option", name, table->names);
}

static void check_operand_count(const command *command, const options *parsed) {
    size_t count = parsed->operand_count + (parsed->trailing_command != NULL);
    if (count < command->least_operands || count > command->most_operands) {
        fail("too %s arguments\nusage: gridbench %s %s\nexample: %s",
             count < command->least_operands ? "few" : "many", command->name, command->operands,
             command->example);
    }
}

const options *parse_options(const command *command, int argc, char **argv) {
    option_table table = {0};
    add_specs(&table, common_options);
    add_specs(&table, command->options);
    static options parsed;
    parsed.line = argv;
    parsed.operands = calloc((size_t)argc, sizeof(char *));

    /* The leading '-' keeps operands in order, and the ':' leaves the messages to us. */
    optind = 0;
    for (int code = 0;
         (code = getopt_long(argc - 1, argv + 1, "-:j:h", table.for_getopt, NULL)) != -1;) {
        if (code == OPERAND) {
            parsed.operands[parsed.operand_count++] = optarg;
        } else if (code == 'j' || code == 'h') {
            apply_option(command, &common_options[code == 'h'], optarg, &parsed);
        } else if (code >= FIRST_OPTION) {
            apply_option(command, table.specs[code - FIRST_OPTION], optarg, &parsed);
        } else {
            fail_bad_option(&table, code, argv[optind]);
        }
    }
    char **rest = argv + 1 + optind;
    if (command->runs_programs && *rest) {
        parsed.trailing_command = rest;
    }
    for (; !command->runs_programs && *rest; rest++) {
        parsed.operands[parsed.operand_count++] = *rest;
    }
    check_operand_count(command, &parsed);
    if (parsed.jobs == 0) {
        parsed.jobs = available_cores();
    }
    return &parsed;
}
