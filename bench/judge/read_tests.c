/* Reads a folder of tests. Programs get each input written afresh, however its file was saved. */
#include "bench/cli/input.h"
#include "bench/core/files.h"
#include "bench/core/trial.h"
#include "bench/judge/test_files.h"
#include "bench/judge/test_set.h"
#include "solvers/base/grid.h"
#include "solvers/format/character.h"

#define SECOND_OPINION_SECONDS 0.01

typedef struct reader {
    const task *task;
    const char *folder;
    bool strict;
    trial *trial;
} reader;

static void read_answer_file(const reader *reader, const char *path, test *test) {
    const gb_problem *problem = reader->task->problem;
    g_autoptr(GBytes) bytes = read_file(path);
    gb_span text =
        reader->strict ? span_of_bytes(bytes) : gb_without_byte_order_mark(span_of_bytes(bytes));
    gb_dialect dialect = {.strict = reader->strict,
                          .json = problem->has_json && text.length > 0 && text.bytes[0] == '[',
                          .keep_spelling = true};
    gb_message why = {0};
    gb_ruling ruling =
        problem->read_answer(problem, &test->input, text, dialect, &test->answer, &why);
    if (ruling != GB_RIGHT && (ruling != GB_WRONG_WHITESPACE || reader->strict)) {
        fail_in_file(path, &why);
    }
}

static void ask_reference(const reader *reader, const char *path, test *test) {
    const outcome *expected = trial_load(reader->trial, &test->input);
    if (expected->verdict != VERDICT_ACCEPTED) {
        fail("%s: %s", path, expected->reason.text);
    }
    gb_text_append(&test->answer, expected->answer.bytes, expected->answer.length);
}

/* The file stays the judge, but a wrong one would cost every right program its points. */
static void warn_if_wrong(const reader *reader, const char *path, const test *test) {
    const gb_problem *problem = reader->task->problem;
    if (problem->variant_count == 0) {
        return;
    }
    solver *ours = solver_from_variant(problem, gb_default_variant(problem), GB_CPU_BEST);
    trial_set_search_budget(reader->trial, SECOND_OPINION_SECONDS);
    trial_load_known(reader->trial, &test->input, (gb_span){0}, gb_text_span(&test->answer));
    if (trial_run_trusted(reader->trial, ours)->verdict == VERDICT_WRONG_ANSWER) {
        note("warning: %s differs from the answer of 'gridbench solve'; judging by the file", path);
    }
    solver_free(ours);
}

static void respell(const reader *reader, char *cells, size_t count) {
    if (reader->task->policy.respell) {
        reader->task->policy.respell(cells, count);
    }
}

static void read_test(const reader *reader, const test_files *files, test *test) {
    const task *task = reader->task;
    g_autofree char *input = g_build_filename(reader->folder, files->input, NULL);
    g_autofree char *answer = g_build_filename(reader->folder, files->answer, NULL);
    test->name = g_strdup(files->input);
    test->folder = g_strdup(files->folder);
    test->input = read_input_file(task->problem, input, (gb_dialect){.strict = reader->strict});
    respell(reader, (char *)test->input.cells, gb_grid_area(&test->input));
    if (task->reference) {
        ask_reference(reader, input, test);
    } else {
        read_answer_file(reader, answer, test);
        respell(reader, test->answer.bytes, test->answer.length);
        warn_if_wrong(reader, answer, test);
    }
    if (test->answer.failed) {
        fail("%s: out of memory for its answer", input);
    }
}

test_set read_tests(const task *task, const char *folder, bool strict) {
    g_autoptr(GArray) pairs = find_test_files(folder, !task->reference);
    test_set set = {.tests = g_new0(test, pairs->len), .count = pairs->len};
    reader reader = {task, folder, strict, trial_new(task)};
    for (size_t i = 0; i < set.count; i++) {
        read_test(&reader, &g_array_index(pairs, test_files, i), &set.tests[i]);
    }
    trial_free(reader.trial);
    return set;
}
