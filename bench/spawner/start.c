#include "bench/spawner/start.h"

#include <errno.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

/* The output cap is checked as a program runs. This bound on any file is for when that is late. */
#define LARGEST_FILE_BYTES ((size_t)1 << 30)

static bool set_soft_limit(unsigned resource, size_t value) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = value;
    return setrlimit(resource, &limit) == 0;
}

/* Returns only on failure, with errno set. */
static stop_cause become_program(const spawn_request *request, char *const *words,
                                 const char *folder) {
    const run_limits *limits = &request->limits;
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(INPUT_FD, STDIN_FILENO);
    dup2(OUTPUT_FD, STDOUT_FILENO);
    dup2(request->errors_to_output ? OUTPUT_FD : ERRORS_FD, STDERR_FILENO);
    if (chdir(folder) != 0) {
        return STOP_NO_FOLDER;
    }
    if (!set_soft_limit(RLIMIT_STACK, stack_limit(limits))) {
        return STOP_NO_STACK;
    }
    if (limits->output_bytes) {
        set_soft_limit(RLIMIT_FSIZE, limits->output_bytes + LARGEST_FILE_BYTES);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execvp(words[0], words);
    return STOP_NO_START;
}

/* posix_spawn cannot set limits, and fork would copy the page tables for each run. The child makes
 * only system calls, and this process has no signal handlers. */
pid_t start_program(const spawn_request *request, char *const *words, const char *folder,
                    spawn_reply *reply) {
    pid_t child = vfork();
    if (child <= 0) {
        reply->cause = child == 0 ? become_program(request, words, folder) : STOP_NO_START;
        reply->status = errno;
    }
    if (child == 0) {
        _exit(127);
    }
    return child;
}
