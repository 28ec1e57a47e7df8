#include "bench/cli/manual.h"

#include "bench/cli/help.h"

#include <glib.h>
#include <gridbench.h>
#include <stdio.h>

/* Prints a line of text with nothing left in it for roff to interpret. */
GB_PRINTF(1) static void print_roff(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *plain = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GString) text = g_string_new(plain);
    g_string_replace(text, "\\", "\\e", 0);
    g_string_replace(text, "-", "\\-", 0);
    g_string_replace(text, "'", "\\(aq", 0);
    g_string_replace(text, "\n", "\n\\&", 0);
    printf("\\&%s\n", text->str);
}

static void print_options(const option_spec *spec) {
    for (; spec->name; spec++) {
        printf(".TP\n.B ");
        print_roff("--%s %s", spec->name, spec->value_name ? spec->value_name : "");
        print_roff("%s", spec->help);
    }
}

static void print_command(const command *command) {
    printf(".SS ");
    print_roff("gridbench %s %s", command->name, command->operands);
    print_roff("%s.", command->summary);
    if (command->details) {
        printf(".PP\n");
        print_roff("%s", command->details);
    }
    print_options(command->options);
    printf(".PP\nExample:\n.IP\n.EX\n");
    print_roff("%s", command->example);
    printf(".EE\n");
}

void print_manual(const command *const *commands) {
    printf(".TH GRIDBENCH 1 \"\" \"gridbench %s\"\n.nh\n.ad l\n"
           ".SH NAME\ngridbench \\- stress-test and time solvers of grid problems\n"
           ".SH SYNOPSIS\n.B gridbench\n.I COMMAND\n.RI [ ARGUMENT ...]\n"
           ".br\n.B gridbench\n.BR \\-\\-manual \" | \" \\-\\-completion\n"
           ".SH DESCRIPTION\n",
           gb_version());
    print_roff("%s", shared_terms);
    printf(".PP\n");
    print_roff("--manual prints this page, and --completion the completion script for bash.");
    printf(".SH OPTIONS\nEvery command takes these.\n");
    print_options(common_options);
    printf(".SH COMMANDS\n");
    for (; *commands; commands++) {
        print_command(*commands);
    }
    printf(".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns colour off.\n"
           ".SH SEE ALSO\nThe manual in share/doc/gridbench, under the installation's prefix.\n");
}
