#include "bench/programs/runner.h"
#include "tests/support/unit.h"

#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define MEBIBYTES(count) ((size_t)(count) << 20)
#define WORDS(...) ((char *[]){__VA_ARGS__, NULL})

static runner *shared_runner;
static program *unruly, *shell;
static const run_limits roomy = {10, MEBIBYTES(256), 0, MEBIBYTES(1)};

static int set_up(void **state) {
    (void)state;
    gb_message why;
    g_autofree char *source =
        g_build_filename(g_getenv("GRIDBENCH_SOURCE"), "tests/programs/unruly.c", NULL);
    unruly = program_build(source, &why);
    shell = program_build("sh -c", &why);
    shared_runner = runner_new();
    return !unruly || !shell;
}

static int tear_down(void **state) {
    (void)state;
    runner_free(shared_runner);
    program_free(unruly);
    program_free(shell);
    return 0;
}

static const run_result *misbehave(char *const *words, run_limits limits) {
    return runner_run(shared_runner, unruly, words, (gb_span){0}, &limits);
}

static char *output_of(runner *runner, char *script, const char *input) {
    const run_result *result =
        runner_run(runner, shell, WORDS(script), (gb_span){input, strlen(input)}, &roomy);
    assert_int_equal(result->verdict, VERDICT_ACCEPTED);
    return g_strndup(result->output.bytes, result->output.length);
}

static void assert_prints(char *script, const char *input, const char *expected) {
    g_autofree char *output = output_of(shared_runner, script, input);
    assert_string_equal(output, expected);
}

TEST(nothing_of_one_run_reaches_the_next) {
    assert_prints("cat; mkdir -p a/b; touch a/b/c .d; chmod 0 a/b a .", "a long input",
                  "a long input");
    assert_prints("cat; ls -A", "short", "short");
    assert_prints("echo more >>/dev/stdin; rmdir \"$PWD\"", "unread", "");
    assert_prints("cat; touch a; ls", "", "a\n");
}

TEST(a_large_input_may_be_ignored) {
    g_autofree char *input = g_strnfill(MEBIBYTES(4), 'x');
    assert_prints("echo done", input, "done\n");
}

TEST(a_crash_has_its_signal_and_the_end_of_its_errors) {
    const run_result *result = misbehave(WORDS("abort"), roomy);
    assert_int_equal(result->verdict, VERDICT_CRASH);
    assert_int_equal(result->exit_code, -1);
    assert_non_null(strstr(result->reason.text, "SIGABRT"));
    assert_in_range(result->errors.length, 100, 10000);
    assert_memory_equal(result->errors.bytes + result->errors.length - 12, ".last words\n", 12);

    result = runner_run(shared_runner, shell, WORDS("exit 7"), (gb_span){0}, &roomy);
    assert_int_equal(result->verdict, VERDICT_CRASH);
    assert_int_equal(result->exit_code, 7);
    assert_int_equal(result->errors.length, 0);
}

TEST(cpu_time_is_limited_in_children_too) {
    char *const habits[] = {"spin", "close", "child"};
    for (size_t i = 0; i < GB_COUNT(habits); i++) {
        const run_result *result = misbehave(WORDS(habits[i]), (run_limits){.cpu_seconds = 0.05});
        assert_int_equal(result->verdict, VERDICT_TIME_LIMIT);
        assert_false(result->stalled);
        assert_true(result->usage.cpu_seconds > 0.05);
    }
}

TEST(a_sleeper_is_stalled) {
    char *const habits[] = {"sleep", "doze"};
    for (size_t i = 0; i < GB_COUNT(habits); i++) {
        const run_result *result = misbehave(WORDS(habits[i]), (run_limits){.cpu_seconds = 0.2});
        assert_int_equal(result->verdict, VERDICT_TIME_LIMIT);
        assert_true(result->stalled);
    }
}

TEST(output_is_capped) {
    const run_result *result = misbehave(WORDS("print"), roomy);
    assert_int_equal(result->verdict, VERDICT_OUTPUT_LIMIT);
    assert_int_equal(result->output.length, roomy.output_bytes);
}

TEST(memory_is_limited_while_it_runs_and_at_its_peak) {
    run_limits limits = {.memory_bytes = MEBIBYTES(32)};
    assert_int_equal(misbehave(WORDS("hold", "40"), limits)->verdict, VERDICT_MEMORY_LIMIT);
    assert_int_equal(misbehave(WORDS("memory", "33"), limits)->verdict, VERDICT_MEMORY_LIMIT);
    assert_int_equal(misbehave(WORDS("memory", "24"), limits)->verdict, VERDICT_ACCEPTED);
}

TEST(our_own_memory_is_not_counted) {
    g_autofree char *ballast = g_strnfill(MEBIBYTES(64), 'x');
    runner *fresh = runner_new();
    const run_result *result =
        runner_run(fresh, shell, WORDS("true"), (gb_span){ballast, 1}, &roomy);
    assert_in_range(result->usage.peak_bytes, 1, MEBIBYTES(32));
    runner_free(fresh);
}

TEST(the_stack_has_a_set_size) {
    assert_int_equal(misbehave(WORDS("stack", "7"), roomy)->verdict, VERDICT_ACCEPTED);
    assert_int_equal(misbehave(WORDS("stack", "9"), roomy)->verdict, VERDICT_CRASH);
    run_limits larger = {.stack_bytes = MEBIBYTES(16)};
    assert_int_equal(misbehave(WORDS("stack", "9"), larger)->verdict, VERDICT_ACCEPTED);
}

TEST(a_daemon_ends_with_its_run) {
    const run_result *result = misbehave(WORDS("daemon", "/dev/stdout"), roomy);
    assert_int_equal(result->verdict, VERDICT_ACCEPTED);
    g_autofree char *ids = g_strndup(result->output.bytes, result->output.length);
    pid_t daemon = (pid_t)strtol(strchr(ids, '\n'), NULL, 10);
    assert_true(daemon > 1);
    assert_int_equal(kill(daemon, 0), -1);
}

TEST(signals_and_descriptors_are_not_inherited) {
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGUSR1);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    signal(SIGPIPE, SIG_IGN);
    int stray = open("/dev/null", O_RDONLY);
    runner *fresh = runner_new();
    gb_message why;
    program *grep =
        program_build("grep -cE '^Sig(Blk:.0*|Ign:.[0-9a-f]{8}[08]0{7})$' /proc/self/status", &why);
    const run_result *result = runner_run(fresh, grep, NULL, (gb_span){0}, &roomy);
    assert_memory_equal(result->output.bytes, "2\n", 2);
    g_autofree char *descriptors = output_of(fresh, "ls /proc/$$/fd; true", "");
    assert_string_equal(descriptors, "0\n1\n2\n");
    program_free(grep);
    runner_free(fresh);
    close(stray);
}

TEST(a_forked_child_that_exits_leaves_our_files) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        exit(0);
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_int_equal(misbehave(WORDS("memory", "1"), roomy)->verdict, VERDICT_ACCEPTED);
}

TEST(a_lost_spawner_is_our_failure_and_is_replaced) {
    const run_result *result =
        runner_run(shared_runner, shell, WORDS("kill $PPID; sleep 60"), (gb_span){0}, &roomy);
    assert_int_equal(result->verdict, VERDICT_HARNESS_ERROR);
    assert_prints("echo back", "", "back\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_of_one_run_reaches_the_next),
        cmocka_unit_test(a_large_input_may_be_ignored),
        cmocka_unit_test(a_crash_has_its_signal_and_the_end_of_its_errors),
        cmocka_unit_test(cpu_time_is_limited_in_children_too),
        cmocka_unit_test(a_sleeper_is_stalled),
        cmocka_unit_test(output_is_capped),
        cmocka_unit_test(memory_is_limited_while_it_runs_and_at_its_peak),
        cmocka_unit_test(our_own_memory_is_not_counted),
        cmocka_unit_test(the_stack_has_a_set_size),
        cmocka_unit_test(a_daemon_ends_with_its_run),
        cmocka_unit_test(signals_and_descriptors_are_not_inherited),
        cmocka_unit_test(a_forked_child_that_exits_leaves_our_files),
        cmocka_unit_test(a_lost_spawner_is_our_failure_and_is_replaced),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
