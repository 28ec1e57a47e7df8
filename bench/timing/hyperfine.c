/* hyperfine has no limits of its own, so it runs like any program under test: the runner gives it
 * and its children the stack limit and a scratch folder, and ends them all if they hang. */
#include "bench/timing/hyperfine.h"

#include "bench/programs/words.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* hyperfine subtracts the shell's start-up, which can leave nothing of a very short run. */
#define SHORTEST_RUN_SECONDS 1e-6

/* The runs may take this many times what the checks did, and so many seconds more. */
enum { HANG_FACTOR = 5, HANG_SECONDS = 2 };

void require_hyperfine(void) {
    g_autofree char *path = find_on_path("hyperfine");
    if (!path) {
        fail("timing a program needs hyperfine, which is not on PATH; install it with "
             "'sudo apt install hyperfine'");
    }
}

static void close_file(void *descriptor) {
    close(GPOINTER_TO_INT(descriptor));
}

/* Returns the path of a file in memory, which no interrupt can leave behind. `files` owns it. */
static char *add_memory_file(GPtrArray *files, gb_span contents) {
    int descriptor = memfd_create("gridbench", MFD_CLOEXEC);
    if (descriptor < 0 ||
        write(descriptor, contents.bytes, contents.length) != (ssize_t)contents.length) {
        fail("cannot store an input for hyperfine: %s", g_strerror(errno));
    }
    g_ptr_array_add(files, GINT_TO_POINTER(descriptor));
    return g_strdup_printf("/proc/%d/fd/%d", getpid(), descriptor);
}

static void append_quoted(GString *command, char *const *words) {
    for (; *words; words++) {
        g_autofree char *quoted = g_shell_quote(*words);
        g_string_append_printf(command, " %s", quoted);
    }
}

/* Only a shell can give a command its input in hyperfine 1.15. */
static char *shell_command(const measurement *timing, size_t input, GPtrArray *files) {
    const task *task = timing->task;
    gb_text text = {0};
    task->problem->write_input(task->problem, &timing->load->inputs[input],
                               task_dialect_for(task, timing->solver->program), &text);
    if (text.failed) {
        fail("out of memory for the text of an input");
    }
    g_autofree char *path = add_memory_file(files, gb_text_span(&text));
    gb_text_free(&text);

    char *const *words = program_words(timing->solver->program);
    g_autofree char *stack_option = program_stack_option(timing->solver->program, &task->limits);
    GString *command = g_string_new("exec");
    append_quoted(command, (char *[]){words[0], stack_option, NULL});
    append_quoted(command, words + 1);
    g_string_append_printf(command, " < %s", path);
    return g_string_free(command, false);
}

/* Each input is a command of its own. The checks have been the warm-up. */
static GStrv hyperfine_words(const measurement *timing, size_t runs, const char *export_path,
                             GPtrArray *files) {
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_autofree char *hyperfine = find_on_path("hyperfine");
    g_autofree char *run_count = g_strdup_printf("%zu", runs);
    g_strv_builder_add_many(arguments, hyperfine, "--style=none", "--output=pipe", "--runs",
                            run_count, "--export-json", export_path, NULL);
    for (size_t i = 0; i < timing->load->input_count; i++) {
        g_autofree char *command = shell_command(timing, i, files);
        g_strv_builder_add(arguments, command);
    }
    return g_strv_builder_end(arguments);
}

/* Sample number N is the mean of every input's run number N. */
static void read_samples(measurement *timing, size_t runs, const char *export_path) {
    json_t *export = json_load_file(export_path, 0, NULL);
    const json_t *results = json_object_get(export, "results");
    size_t inputs = timing->load->input_count;
    timing->sample_count = runs;
    for (size_t i = 0; i < inputs; i++) {
        const json_t *times = json_object_get(json_array_get(results, i), "times");
        if (json_array_size(times) != runs) {
            measurement_refuse(timing, VERDICT_HARNESS_ERROR, "hyperfine's results are unreadable");
        }
        for (size_t run = 0; run < timing->sample_count; run++) {
            double seconds = json_number_value(json_array_get(times, run));
            timing->samples[run] += fmax(seconds, SHORTEST_RUN_SECONDS) / (double)inputs;
        }
    }
    json_decref(export);
}

static void refuse_failed_run(measurement *timing, const run_result *run) {
    g_autofree char *errors = g_strndup(run->errors.bytes, run->errors.length);
    if (run->verdict != VERDICT_CRASH) {
        measurement_refuse(timing, run->verdict, "it passed its check, but not while it was timed");
    } else if (errors && strstr(errors, "Command terminated")) {
        measurement_refuse(timing, VERDICT_CRASH, "it passed its check, but failed when run again");
    } else {
        measurement_refuse(timing, VERDICT_HARNESS_ERROR, "hyperfine failed: %s: %s",
                           run->reason.text, errors ? g_strstrip(errors) : "");
    }
}

static run_limits limits_for_all_runs(const measurement *timing, size_t runs) {
    return (run_limits){.cpu_seconds =
                            HANG_SECONDS + HANG_FACTOR * (double)runs * timing->rotation_seconds,
                        .stack_bytes = timing->task->limits.stack_bytes,
                        .output_bytes = timing->task->limits.output_bytes};
}

void time_program(measurement *timing, double seconds) {
    size_t runs = measurement_samples_within(timing, seconds);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(close_file);
    g_autofree char *export_path = add_memory_file(files, (gb_span){"", 0});
    g_auto(GStrv) words = hyperfine_words(timing, runs, export_path, files);
    run_limits limits = limits_for_all_runs(timing, runs);

    runner *runner = runner_new();
    const run_result *run = runner_run_around(runner, words, timing->solver->program, &limits);
    if (run->verdict == VERDICT_ACCEPTED) {
        read_samples(timing, runs, export_path);
    } else {
        refuse_failed_run(timing, run);
    }
    runner_free(runner);
}
