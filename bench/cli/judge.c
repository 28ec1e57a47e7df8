#include "bench/cli/commands.h"
#include "bench/core/files.h"
#include "bench/judge/scoreboard.h"
#include "bench/judge/standing.h"

#include <stdio.h>
#include <string.h>

static scoreboard_writer *choose_writer(const options *options, const task *task) {
    static const char *const names[] = {"table", "csv", "json", NULL};
    static scoreboard_writer *const writers[] = {write_score_table, write_score_csv,
                                                 write_score_json};
    const char *extension = options->out ? strrchr(options->out, '.') : NULL;
    const char *name = options->format ? options->format : extension ? extension + 1 : "";
    for (size_t i = 0; names[i]; i++) {
        if (g_ascii_strcasecmp(names[i], name) == 0) {
            return writers[i];
        }
    }
    if (options->format) {
        fail_unknown("format", name, names);
    }
    /* Where the problem has no JSON dialect, --json can only mean the scores. */
    return options->json && !task->problem->has_json ? write_score_json : write_score_table;
}

static void check_usage(const options *options) {
    if (options->operand_count < 2 && !options->trailing_command) {
        fail("name the problem and a program, as in: %s", judge_command.example);
    }
    if (options->tests && has_case_options(options)) {
        fail("--tests reads a set as it is: it takes no --family, --size, --param or --seed");
    }
}

static task *open_task(const options *options) {
    const char *spec = options->operands[0];
    task *task = options->tests && !options->reference ? task_open_without_reference(spec, options)
                                                       : task_open(spec, options);
    task->dialect.strict = false; /* --strict is about the files, not what programs print */
    return task;
}

static void publish(const contest *contest, scoreboard_writer *writer, const char *path) {
    g_autoptr(GString) text = g_string_new(NULL);
    writer(contest, text);
    if (path) {
        write_file(path, span_of_string(text));
    } else {
        fputs(text->str, stdout);
    }
}

static exit_status run(const options *options) {
    check_usage(options);
    task *task = open_task(options);
    scoreboard_writer *writer = choose_writer(options, task);
    require_writable(options->out);
    require_writable(options->junit);
    contest contest = {.task = task};
    contest.set = options->tests ? read_tests(task, options->tests, options->strict)
                                 : generate_tests(task, options);
    group_tests(&contest.set, &task->policy);
    enter_programs(&contest, options);
    run_tests(&contest, options->jobs);

    publish(&contest, options->out ? write_score_table : writer, NULL);
    if (options->out) {
        publish(&contest, writer, options->out);
    }
    if (options->junit) {
        save_score_junit(&contest, options->junit);
    }
    exit_status status = contest_status(&contest);
    contest_free(&contest);
    task_free(task);
    return status;
}

static const option_spec judge_options[] = {
    OPTION("tests", "DIR", read_word, tests, "use these tests; each subfolder is a subtask"),
    OPTION("strict", NULL, read_switch, strict, "refuse test files not in the exact format"),
    OPTION("format", "NAME", read_word, format, "table, csv or json (default: as --out is named)"),
    OPTION("out", "FILE", read_word, out, "write the scores here, and print the table"),
    OPTION("junit", "FILE", read_word, junit, "also write JUnit XML"),
    CASE_OPTIONS("the largest grid (default: what suits the problem)"),
    PROGRAM_OPTIONS,
    {0},
};

const command judge_command = {
    .name = "judge",
    .operands = "PROBLEM PROGRAM...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .runs_programs = true,
    .summary = "Score programs on a fixed test set",
    .details = "Each program gets a score out of 100, by the problem's subtasks. To see a failed\n"
               "test drawn, give its ID or file to 'gridbench fuzz PROBLEM PROGRAM --case'.",
    .example = "gridbench judge lava class/*.cpp --out scores.csv",
    .options = judge_options,
    .run = run,
};
