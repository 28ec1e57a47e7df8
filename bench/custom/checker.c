#include "bench/custom/checker.h"

#include "bench/custom/answers.h"
#include "bench/programs/runner.h"
#include "bench/programs/scratch.h"

#include <glib.h>
#include <pthread.h>
#include <unistd.h>

/* testlib's exit statuses. 3 is the checker's own failure, or the reference's. */
enum { ACCEPTED, WRONG_ANSWER, WRONG_FORMAT, EXTRA_OUTPUT = 4, POINTS = 7, EARLY_END = 8 };

enum { FILES = 3 };

static const run_limits checker_limits = {.cpu_seconds = 60,
                                          .memory_bytes = (size_t)4 << 30,
                                          .stack_bytes = 256 << 20,
                                          .output_bytes = 64 << 20};

/* What one check needs. Idle ones wait in a queue, so there are as many as threads. */
typedef struct desk {
    pid_t owner; /* a forked process must not share its parent's */
    runner *runner;
    char *paths[FILES + 1];
} desk;

struct checker {
    char *spec;
    pthread_mutex_t lock; /* of all below; ThreadSanitizer cannot see the locks of GLib */
    bool tried;
    program *program;
    gb_message build_failure;
    GQueue desks;
};

static void free_desk(void *pointer) {
    desk *desk = pointer;
    if (desk->owner == getpid()) {
        runner_free(desk->runner);
    }
    for (size_t i = 0; i < FILES; i++) {
        g_free(desk->paths[i]);
    }
    g_free(desk);
}

checker *checker_new(const char *spec) {
    checker *made = g_new0(checker, 1);
    made->spec = g_strdup(spec);
    pthread_mutex_init(&made->lock, NULL);
    return made;
}

void checker_free(checker *checker) {
    g_queue_clear_full(&checker->desks, free_desk);
    pthread_mutex_destroy(&checker->lock);
    program_free(checker->program);
    g_free(checker->spec);
    g_free(checker);
}

bool checker_build(checker *checker, gb_message *why) {
    pthread_mutex_lock(&checker->lock);
    if (!checker->tried) {
        checker->program = program_build(checker->spec, &checker->build_failure);
        checker->tried = true;
    }
    pthread_mutex_unlock(&checker->lock);
    if (!checker->program) {
        gb_message_set(why, "the checker: %s", checker->build_failure.text);
    }
    return checker->program;
}

static desk *pop_idle_desk(checker *checker) {
    pthread_mutex_lock(&checker->lock);
    desk *idle = g_queue_pop_head(&checker->desks);
    pthread_mutex_unlock(&checker->lock);
    return idle;
}

static void return_desk(checker *checker, desk *desk) {
    pthread_mutex_lock(&checker->lock);
    g_queue_push_head(&checker->desks, desk);
    pthread_mutex_unlock(&checker->lock);
}

static desk *take_desk(checker *checker, gb_message *why) {
    for (desk *idle; (idle = pop_idle_desk(checker)); free_desk(idle)) {
        if (idle->owner == getpid()) {
            return idle;
        }
    }
    g_autofree char *folder = scratch_folder_new(why);
    if (!folder) {
        return NULL;
    }
    static const char *const names[FILES] = {"input", "output", "answer"};
    desk *made = g_new(desk, 1);
    *made = (desk){.owner = getpid(), .runner = runner_new()};
    for (size_t i = 0; i < FILES; i++) {
        made->paths[i] = g_build_filename(folder, names[i], NULL);
    }
    return made;
}

/* A new file each time, as ext4 hurries a rewritten one to the disk. */
static bool lay_out(const desk *desk, const gb_span texts[FILES], gb_message *why) {
    for (size_t i = 0; i < FILES; i++) {
        g_autoptr(GError) error = NULL;
        unlink(desk->paths[i]);
        if (!g_file_set_contents_full(desk->paths[i], texts[i].bytes, (gssize)texts[i].length,
                                      G_FILE_SET_CONTENTS_NONE, 0600, &error)) {
            gb_message_set(why, "the checker's files: %s", error->message);
            return false;
        }
    }
    return true;
}

/* What the checker said, on one line and safe to print. */
static char *remark_of(const run_result *run) {
    gb_span said = run->errors.length > 0 ? run->errors : run->output;
    char *remark = g_utf8_make_valid(said.length > 0 ? said.bytes : "",
                                     (gssize)MIN(said.length, sizeof(gb_message)));
    for (char *at = remark; *at; at++) {
        *at = (char)(g_ascii_iscntrl(*at) ? ' ' : *at);
    }
    return g_strstrip(remark);
}

/* Status 1 is also how Python and Java end on an error, which must not count against an answer. */
static bool shows_own_error(gb_span errors) {
    static const char *const signs[] = {"Traceback (most recent call last)",
                                        "SyntaxError: ", "Exception in thread \"",
                                        "    at Module._"};
    for (size_t i = 0; errors.length > 0 && i < GB_COUNT(signs); i++) {
        if (memmem(errors.bytes, errors.length, signs[i], strlen(signs[i]))) {
            return true;
        }
    }
    return false;
}

static gb_ruling read_ruling(const run_result *run, gb_span output, gb_span answer,
                             gb_message *why) {
    if (run->verdict == VERDICT_ACCEPTED) {
        return GB_RIGHT;
    }
    g_autofree char *remark = remark_of(run);
    int status = run->exit_code;
    bool rejects = status == WRONG_ANSWER || status == WRONG_FORMAT || status == EXTRA_OUTPUT ||
                   status == POINTS || status == EARLY_END;
    if (!rejects || shows_own_error(run->errors)) {
        gb_message_set(why, "the checker failed (%s)%s%s", run->reason.text, *remark ? ": " : "",
                       remark);
        return GB_CHECKER_FAILED;
    }
    gb_ruling as_text = compare_answers(answer, output, why);
    bool identical =
        output.length == answer.length && memcmp(output.bytes, answer.bytes, answer.length) == 0;
    gb_message_set(why, "%s%s%s",
                   identical ? "the checker rejects the reference's own answer"
                   : *remark ? ""
                             : "the checker rejects it",
                   identical && *remark ? ": " : "", remark);
    return identical ? GB_CHECKER_FAILED : as_text == GB_WRONG ? GB_WRONG : GB_WRONG_WHITESPACE;
}

gb_ruling checker_rule(checker *checker, gb_span input, gb_span output, gb_span answer,
                       gb_message *why) {
    desk *desk = checker_build(checker, why) ? take_desk(checker, why) : NULL;
    if (!desk) {
        return GB_CHECKER_FAILED;
    }
    gb_ruling ruling = GB_CHECKER_FAILED;
    if (lay_out(desk, (gb_span[]){input, output, answer}, why)) {
        const run_result *run = runner_run(desk->runner, checker->program, desk->paths,
                                           (gb_span){"", 0}, &checker_limits);
        ruling = read_ruling(run, output, answer, why);
    }
    return_desk(checker, desk);
    return ruling;
}
