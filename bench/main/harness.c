/* The program behind every command of `gridbench`. */
#include "bench/cli/commands.h"
#include "bench/cli/help.h"
#include "bench/cli/manual.h"

#include <glib.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* clang-format off */
static const command *const commands[] = {
    &solve_command,

    &gen_command,

    &list_command,

    &show_command,

    &fuzz_command,

    &judge_command,

    &bench_command,

    &worst_command,

    &compare_command,

    &report_command,

    NULL,
};
/* clang-format on */

static const command *find_command(const char *name) {
    const char *names[GB_COUNT(commands)] = {0};
    for (size_t i = 0; commands[i]; i++) {
        if (strcmp(commands[i]->name, name) == 0) {
            return commands[i];
        }
        names[i] = commands[i]->name;
    }
    fail_unknown("command", name, names);
}

/* GLib would abort when memory runs out, and a signal reads as a finding. */
static void exit_on_glib_error(const char *domain, GLogLevelFlags level, const char *message,
                               void *context) {
    (void)domain, (void)level, (void)context;
    note("%s", message);
    _exit(EXIT_TROUBLE);
}

static exit_status run(int argc, char **argv) {
    const char *first = argc > 1 ? argv[1] : "--help";
    if (strcmp(first, "--version") == 0) {
        print_version();
        return EXIT_FINE;
    }
    if (strcmp(first, "--manual") == 0) {
        print_manual(commands);
        return EXIT_FINE;
    }
    if (strcmp(first, "--completion") == 0) {
        print_completion(commands);
        return EXIT_FINE;
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        if (argc > 2) {
            print_command_help(find_command(argv[2]));
        } else {
            print_overview(commands);
        }
        return argc > 1 ? EXIT_FINE : EXIT_TROUBLE;
    }
    if (first[0] == '-') {
        fail_unknown("option", first,
                     (const char *[]){"--help", "--version", "--manual", "--completion", NULL});
    }
    const command *chosen = find_command(first);
    return chosen->run(parse_options(chosen, argc, argv));
}

int main(int argc, char **argv) {
    /* A failed write must come back as an error, so that scratch files are still removed. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, exit_on_glib_error, NULL);
    return (int)finish_output(run(argc, argv));
}
