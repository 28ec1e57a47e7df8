#include "bench/programs/ending.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

static double mebibytes(size_t bytes) {
    return (double)bytes / (1 << 20);
}

void describe_wait_status(int status, gb_message *reason) {
    if (WIFEXITED(status)) {
        gb_message_set(reason, "exit status %d", WEXITSTATUS(status));
    } else if (sigabbrev_np(WTERMSIG(status))) {
        gb_message_set(reason, "signal %d, SIG%s (%s)", WTERMSIG(status),
                       sigabbrev_np(WTERMSIG(status)), sigdescr_np(WTERMSIG(status)));
    } else {
        gb_message_set(reason, "signal %d", WTERMSIG(status));
    }
}

static verdict describe_own_ending(int status, gb_message *reason) {
    if (status == 0) {
        return VERDICT_ACCEPTED;
    }
    describe_wait_status(status, reason);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ ? VERDICT_OUTPUT_LIMIT
                                                              : VERDICT_CRASH;
}

static verdict describe_cause(const spawn_reply *reply, const char *name, const run_limits *limits,
                              gb_message *reason) {
    switch (reply->cause) {
    case STOP_NONE:
        return describe_own_ending(reply->status, reason);
    case STOP_CPU:
        gb_message_set(reason, "used more than %.3g s of CPU time", limits->cpu_seconds);
        return VERDICT_TIME_LIMIT;
    case STOP_IDLE:
        gb_message_set(reason, "slept or waited for more than %.3g s", idle_limit(limits));
        return VERDICT_TIME_LIMIT;
    case STOP_MEMORY:
        gb_message_set(reason, "used more than %g MiB of memory", mebibytes(limits->memory_bytes));
        return VERDICT_MEMORY_LIMIT;
    case STOP_OUTPUT:
        gb_message_set(reason, "printed more than %.4g MiB", mebibytes(limits->output_bytes));
        return VERDICT_OUTPUT_LIMIT;
    case STOP_NO_FOLDER:
        gb_message_set(reason, "cannot enter the scratch folder: %s", strerror(reply->status));
        break;
    case STOP_NO_STACK:
        gb_message_set(reason, "a stack of %g MiB is more than 'ulimit -Hs' allows",
                       mebibytes(stack_limit(limits)));
        break;
    case STOP_NO_START:
        gb_message_set(reason, "cannot run %s: %s", name,
                       reply->status == ENOENT
                           ? "it or its interpreter is missing (does its #! line end in CRLF?)"
                           : strerror(reply->status));
        break;
    }
    return VERDICT_HARNESS_ERROR;
}

void describe_ending(const spawn_reply *reply, const char *name, const run_limits *limits,
                     run_result *result) {
    result->verdict = describe_cause(reply, name, limits, &result->reason);
    result->usage = reply->usage;
    result->stalled = reply->cause == STOP_IDLE;
    bool exited = reply->cause == STOP_NONE && WIFEXITED(reply->status);
    result->exit_code = exited ? WEXITSTATUS(reply->status) : -1;
}
