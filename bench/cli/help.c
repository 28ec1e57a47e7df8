#include "bench/cli/help.h"

#include <gridbench.h>
#include <stdio.h>

enum { OPTION_COLUMN = 24 };

const char shared_terms[] =
    "PROBLEM is lava, flowers, floodit or the path of a problem file.\n"
    "PROGRAM is a source file, a folder with a Makefile, an executable, a plugin (.so),\n"
    "a command in one quoted word or, last on the line, -- COMMAND ARG...\n"
    "Exit status: 0 fine, 1 a finding, 2 bad usage or input, 3 gave up or inconclusive.";

void print_version(void) {
    printf("gridbench %s\n", gb_version());
}

static void print_options(const option_spec *spec) {
    for (; spec->name; spec++) {
        int width = printf("  --%s %s", spec->name, spec->value_name ? spec->value_name : "");
        printf("%*s %s\n", width < OPTION_COLUMN ? OPTION_COLUMN - width : 0, "", spec->help);
    }
}

void print_command_help(const command *command) {
    printf("usage: gridbench %s %s [OPTION...]\n\n%s.\n", command->name, command->operands,
           command->summary);
    if (command->details) {
        printf("\n%s\n", command->details);
    }
    printf("\noptions:\n");
    print_options(command->options);
    print_options(common_options);
    printf("\nexample:\n  %s\n", command->example);
}

void print_overview(const command *const *commands) {
    printf("usage: gridbench COMMAND [ARGUMENT...]\n\n"
           "Stress-tests and times solvers of grid problems.\n\ncommands:\n");
    for (; *commands; commands++) {
        printf("  %-8s %s\n", (*commands)->name, (*commands)->summary);
    }
    printf("\n%s\n\n"
           "example:\n  gridbench fuzz lava mine.cpp\n\n"
           "'gridbench COMMAND --help' lists a command's options.\n",
           shared_terms);
}
