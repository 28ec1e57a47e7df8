/* Starts and watches programs for the harness: see bench/spawner/protocol.h. */
#include "bench/spawner/folders.h"
#include "bench/spawner/watch.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/uio.h>
#include <unistd.h>

/* Programs inherit ignored signals and open descriptors, so this process starts with none. */
static void leave_the_harness(void) {
    /* Out of reach of Ctrl-C and of a kill aimed at the harness's group. A new session would also
     * get its own share of the CPU, and undo `nice`. */
    setpgid(0, 0);
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    for (int descriptor = LIFELINE_FD; descriptor <= ERRORS_FD; descriptor++) {
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
}

/* The lock is held until exit. Those who run programs share it, so the keeper comes last. */
static void lock_root(const char *root, int kind) {
    flock(open(root, O_RDONLY | O_CLOEXEC), kind);
}

static void keep_root(char *root) {
    signal(SIGTERM, SIG_IGN);
    while (poll(&(struct pollfd){.fd = LIFELINE_FD, .events = POLLIN}, 1, -1) < 1) {
    }
    lock_root(root, LOCK_EX);
    remove_tree(root);
}

/* Returns the command's words, or null when there will be no more. */
static char *const *receive_request(spawn_request *request) {
    static char bytes[MOST_COMMAND_BYTES];
    static char *words[MOST_COMMAND_BYTES + 1];
    struct iovec parts[] = {{request, sizeof *request}, {bytes, sizeof bytes}};
    ssize_t length = await_request() ? readv(CONTROL_FD, parts, 2) - (ssize_t)sizeof *request : 0;
    size_t count = 0;
    for (ssize_t at = 0; at < length; at += (ssize_t)strlen(bytes + at) + 1) {
        words[count++] = bytes + at;
    }
    words[count] = NULL;
    return count > 0 ? words : NULL;
}

static bool serve_request(char *folder) {
    spawn_request request;
    spawn_reply reply = {0};
    char *const *words = receive_request(&request);
    return words && watch_run(&request, words, folder, &reply) && make_empty_folder(folder) &&
           write(CONTROL_FD, &reply, sizeof reply) == sizeof reply;
}

static void serve(const char *root, char *folder) {
    lock_root(root, LOCK_SH);
    setenv("PWD", folder, true);
    setenv("TMPDIR", folder, true); /* a program that is killed cannot remove its own files */
    bool serving = prepare_to_watch();
    while (serving) {
        serving = serve_request(folder);
    }
    remove_tree(folder);
}

int main(int argc, char **argv) {
    leave_the_harness();
    if (argc == 3 && strcmp(argv[1], "keep") == 0) {
        keep_root(argv[2]);
    } else if (argc == 4 && strcmp(argv[1], "run") == 0) {
        serve(argv[2], argv[3]);
    } else {
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
