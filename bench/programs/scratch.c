#include "bench/programs/scratch.h"

#include "bench/cli/cores.h"
#include "bench/cli/installed.h"
#include "bench/spawner/protocol.h"

#include <errno.h>
#include <glib.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static struct {
    char *root;
    pid_t owner, keeper;
    int our_end, their_end; /* of the lifeline */
    atomic_bool ending;
} scratch;

/* The keeper would do its work without this, but only just after the harness has gone. */
static void end_scratch(void) {
    if (getpid() == scratch.owner) {
        scratch.ending = true;
        shutdown(scratch.our_end, SHUT_RDWR);
        TEMP_FAILURE_RETRY(waitpid(scratch.keeper, NULL, 0));
    }
}

static void end_by_signal(int number) {
    end_scratch();
    signal(number, SIG_DFL);
    raise(number);
}

/* A forked child must not keep the lifeline up when the harness is killed. */
static void let_go_of_lifeline(void) {
    if (scratch.our_end >= 0) {
        close(scratch.our_end);
        scratch.our_end = -1;
    }
}

static void end_with_the_harness(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    scratch.owner = getpid();
    atexit(end_scratch);
    pthread_atfork(NULL, NULL, let_go_of_lifeline);
    for (size_t i = 0; i < GB_COUNT(endings); i++) {
        struct sigaction present;
        if (sigaction(endings[i], NULL, &present) == 0 && present.sa_handler == SIG_DFL) {
            sigaction(endings[i], &(struct sigaction){.sa_handler = end_by_signal}, NULL);
        }
    }
}

static pid_t start_spawner(const char *folder, const int *files, size_t file_count,
                           gb_message *why) {
    static const int targets[] = {LIFELINE_FD, CONTROL_FD, INPUT_FD, OUTPUT_FD, ERRORS_FD};
    char path[PATH_MAX];
    private_file_path("gridbench-spawner", path);
    const char *words[] = {path, folder ? "run" : "keep", scratch.root, folder, NULL};
    GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL;
    pid_t spawner = 0;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_async_with_pipes_and_fds(NULL, words, NULL, flags, NULL, NULL, -1, -1, -1, files,
                                          targets, file_count, &spawner, NULL, NULL, NULL,
                                          &error)) {
        gb_message_set(why, "%s", error->message);
        return 0;
    }
    unbind_from_core(spawner);
    return spawner;
}

static bool start_keeper(gb_message *why) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        gb_message_set(why, "cannot make a socket: %s", strerror(errno));
        return false;
    }
    scratch.our_end = ends[0];
    scratch.their_end = ends[1];
    scratch.keeper = start_spawner(NULL, &scratch.their_end, 1, why);
    if (!scratch.keeper) {
        close(ends[0]);
        close(ends[1]);
    }
    return scratch.keeper != 0;
}

static char *folder_new(const char *parent, const char *pattern, gb_message *why) {
    g_autofree char *path = g_build_filename(parent, pattern, NULL);
    if (!g_mkdtemp(path)) {
        gb_message_set(why, "cannot make a scratch folder in %s: %s", parent, strerror(errno));
        return NULL;
    }
    return g_canonicalize_filename(path, NULL);
}

static bool open_root(gb_message *why) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    if (!scratch.root && (scratch.root = folder_new(g_get_tmp_dir(), "gridbench-XXXXXX", why))) {
        if (start_keeper(why)) {
            end_with_the_harness();
        } else {
            rmdir(scratch.root);
            g_clear_pointer(&scratch.root, g_free);
        }
    }
    bool opened = scratch.root != NULL;
    pthread_mutex_unlock(&lock);
    return opened;
}

char *scratch_folder_new(gb_message *why) {
    char *folder = open_root(why) ? folder_new(scratch.root, "XXXXXX", why) : NULL;
    scratch_halt_if_ending();
    return folder;
}

pid_t scratch_start_spawner(const char *folder, const int files[SPAWNER_FILES], gb_message *why) {
    int all[1 + SPAWNER_FILES] = {scratch.their_end};
    memcpy(all + 1, files, SPAWNER_FILES * sizeof *files);
    return start_spawner(folder, all, GB_COUNT(all), why);
}

void scratch_halt_if_ending(void) {
    while (scratch.ending) {
        pause();
    }
}
