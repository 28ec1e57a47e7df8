#include "solvers/floodit/bitset/job.h"

#include "solvers/base/clock.h"

#include <omp.h>
#include <string.h>

#define WORK_BETWEEN_LOOKS 20000
#define SECONDS_BETWEEN_PROGRESS 0.004
#define SECONDS_TO_FREE_A_BYTE 5e-11

static void stop(board_job *job, gb_status reason) {
    gb_status running = GB_OK;
    atomic_compare_exchange_strong(&job->status, &running, reason);
}

static void report_progress(board_job *job, double now) {
    const gb_options *options = job->options;
    if (now >= job->next_progress_time && job->status == GB_OK) {
        job->next_progress_time = now + SECONDS_BETWEEN_PROGRESS;
        if (!options->progress(options->progress_context, job_lower_bound(job),
                               job->answer->length)) {
            stop(job, GB_CANCELLED);
        }
    }
}

bool gb_job_look_at_clock(board_job *job) {
    const gb_options *options = job->options;
    double now = gb_now(), earliest_end = now + (double)job->held * SECONDS_TO_FREE_A_BYTE;
    if (options->time_limit > 0 && earliest_end - job->start_time >= options->time_limit) {
        stop(job, GB_TIME_LIMIT);
    } else if (options->progress && !atomic_exchange(&job->reporting, true)) {
        report_progress(job, now);
        job->reporting = false;
    }
    return job->status == GB_OK;
}

bool gb_job_spend(board_job *job, uint64_t work) {
    uint64_t before = atomic_fetch_add_explicit(&job->work, work, memory_order_relaxed);
    if (job->options->work_limit > 0 && before + work >= job->options->work_limit) {
        stop(job, GB_WORK_LIMIT);
    }
    return before % WORK_BETWEEN_LOOKS + work >= WORK_BETWEEN_LOOKS ? gb_job_look_at_clock(job)
                                                                    : job->status == GB_OK;
}

void gb_job_offer(board_job *job, const board_game *won) {
    if (won->extra_count <= job->upper) {
        memcpy(job->best, won->extra_moves, won->extra_count);
        job->upper = won->extra_count;
    }
    if (won->move_count < job->answer->length) {
        memcpy(job->answer->bytes, won->moves, won->move_count);
        job->answer->length = won->move_count;
    }
}

bool gb_job_allocated(board_job *job, bool succeeded) {
    if (!succeeded) {
        stop(job, GB_OUT_OF_MEMORY);
    }
    return succeeded;
}

void gb_job_run(board_job *job, job_task *task, void *context, size_t count, size_t worth_threads) {
    if (job->workers == 1 || count < worth_threads) {
        for (size_t index = 0; index < count && job->status == GB_OK; index++) {
            task(context, index, job->workspace);
        }
        return;
    }
#pragma omp parallel for schedule(dynamic) num_threads(job->workers)
    for (size_t index = 0; index < count; index++) {
        if (job->status == GB_OK) {
            task(context, index,
                 (char *)job->workspace + (size_t)omp_get_thread_num() * job->workspace_bytes);
        }
    }
}
