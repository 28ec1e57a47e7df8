#include "bench/core/child.h"

#include "bench/cli/fail.h"
#include "bench/programs/ending.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <omp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* A kernel that calls exit must not run the harness's clean-up. */
static void leave_at_once(int status, void *context) {
    (void)context;
    _exit(status);
}

static void become_child(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    dup2(STDERR_FILENO, STDOUT_FILENO);
    on_exit(leave_at_once, NULL);
}

child child_start(void (*work)(void *context), void *context) {
    /* libgomp hangs in a child whose parent still has a pool of threads. */
    if (omp_get_level() == 0) {
        omp_pause_resource_all(omp_pause_soft);
    }
    fflush(stdout);
    int lifeline[2];
    pid_t pid = -1;
    /* One fork at a time, so that no other child inherits this one's end of the pipe. */
#pragma omp critical(child_start)
    if (pipe2(lifeline, O_CLOEXEC) == 0 && (pid = fork()) > 0) {
        close(lifeline[1]);
    }
    if (pid < 0) {
        fail("cannot start a child process: %s", strerror(errno));
    }
    if (pid == 0) {
        become_child();
        work(context);
        _exit(0);
    }
    return (child){.pid = pid, .lifeline = lifeline[0]};
}

bool child_wait(child *child, int milliseconds) {
    struct pollfd end = {.fd = child->lifeline, .events = POLLIN};
    int wait_mode = poll(&end, 1, milliseconds) > 0 ? 0 : WNOHANG;
    if (wait4(child->pid, &child->status, wait_mode, &child->usage) != child->pid) {
        return false;
    }
    close(child->lifeline);
    return true;
}

void child_kill(child *child) {
    kill(child->pid, SIGKILL);
    TEMP_FAILURE_RETRY(wait4(child->pid, &child->status, 0, &child->usage));
    close(child->lifeline);
}

static double seconds_on(clockid_t clock) {
    struct timespec used = {0};
    clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

double own_cpu_seconds(void) {
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

double child_cpu_seconds(const child *child) {
    clockid_t clock = 0;
    return clock_getcpuclockid(child->pid, &clock) == 0 ? seconds_on(clock) : 0;
}

size_t child_resident_bytes(const child *child) {
    g_autofree char *path = g_strdup_printf("/proc/%d/statm", child->pid);
    g_autofree char *sizes = NULL;
    const char *resident =
        g_file_get_contents(path, &sizes, NULL, NULL) ? strchr(sizes, ' ') : NULL;
    return resident ? strtoul(resident, NULL, 10) * (size_t)getpagesize() : 0;
}

void child_describe_end(const child *child, gb_message *how) {
    describe_wait_status(child->status, how);
}

void *shared_memory_new(size_t size) {
    void *memory =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) {
        fail("out of memory: %s", strerror(errno));
    }
    return memory;
}

void shared_memory_free(void *memory, size_t size) {
    munmap(memory, size);
}
