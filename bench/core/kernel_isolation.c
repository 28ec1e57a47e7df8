#include "bench/core/child.h"
#include "bench/core/kernel_call.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"

#include <string.h>

enum { WATCH_MILLISECONDS = 10, STALL_SECONDS = 3 };

/* What the child leaves for its parent. */
typedef struct mailbox {
    bool delivered;
    outcome result;
    char answer[];
} mailbox;

typedef struct errand {
    kernel_buffers *buffers;
    const kernel_job *job;
    mailbox *mailbox;
} errand;

static void call_and_deliver(void *context) {
    const errand *task = context;
    outcome *result = &task->mailbox->result;
    kernel_call(task->buffers, task->job, result);
    memcpy(task->mailbox->answer, result->answer.bytes, result->answer.length);
    task->mailbox->delivered = true;
}

/* Waits for the child. If it has to be stopped, `result` says why. */
static void watch(child *worker, const run_limits *limits, size_t our_bytes, outcome *result) {
    double last_cpu = 0;
    double last_progress = gb_now();
    for (size_t first_resident = 0; !child_wait(worker, WATCH_MILLISECONDS);) {
        double cpu = child_cpu_seconds(worker);
        size_t resident = child_resident_bytes(worker);
        first_resident = first_resident ? first_resident : resident;
        if (cpu > last_cpu) {
            last_cpu = cpu;
            last_progress = gb_now();
        }
        result->stalled = gb_now() - last_progress > STALL_SECONDS + limits->cpu_seconds;
        if (limits->cpu_seconds > 0 && (cpu > limits->cpu_seconds || result->stalled)) {
            result->verdict = VERDICT_TIME_LIMIT;
            gb_message_set(&result->reason, "no answer after %.3g s", limits->cpu_seconds);
        } else if (resident > first_resident + our_bytes + limits->memory_bytes) {
            result->verdict = VERDICT_MEMORY_LIMIT;
            gb_message_set(&result->reason, "took over %zu MiB", limits->memory_bytes >> 20);
        }
        if (result->verdict != VERDICT_ACCEPTED) {
            child_kill(worker);
            return;
        }
    }
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

void kernel_call_isolated(kernel_buffers *buffers, const kernel_job *job, const run_limits *limits,
                          outcome *result) {
    size_t area = gb_grid_area(job->input);
    mailbox *box = shared_memory_new(sizeof(mailbox) + area);
    double start = gb_now();
    child worker = child_start(call_and_deliver, &(errand){buffers, job, box});
    outcome_reset(result);
    watch(&worker, limits, 3 * area, result); /* the input's copy, the output and the mailbox */

    if (result->verdict == VERDICT_ACCEPTED && box->delivered) {
        *result = box->result;
        size_t length = MIN(result->answer.length, area);
        result->answer = (gb_span){
            memcpy(fenced_place(&buffers->output, length, false), box->answer, length), length};
    } else if (result->verdict == VERDICT_ACCEPTED) {
        result->verdict = VERDICT_CRASH;
        child_describe_end(&worker, &result->reason);
    }
    result->usage = (run_usage){.cpu_seconds = seconds_of(worker.usage.ru_utime) +
                                               seconds_of(worker.usage.ru_stime),
                                .wall_seconds = gb_now() - start,
                                .peak_bytes = (size_t)worker.usage.ru_maxrss << 10};
    shared_memory_free(box, sizeof(mailbox) + area);
}
