#include "solvers/floodit/bitset/job.h"

#include "solvers/base/clock.h"

#include <omp.h>
#include <string.h>

#define WORK_BETWEEN_LOOKS 20000
#define SECONDS_BETWEEN_PROGRESS 0.004

static void stop(board_job *job, gb_status reason) {
    gb_status running = GB_OK;
    atomic_compare_exchange_strong(&job->status, &running, reason);
}

static void look_at_clock(board_job *job) {
    const gb_options *options = job->options;
    double now = gb_now();
    if (options->time_limit > 0 && now - job->start_time >= options->time_limit) {
        stop(job, GB_TIME_LIMIT);
    } else if (options->progress && now >= job->next_progress_time) {
        job->next_progress_time = now + SECONDS_BETWEEN_PROGRESS;
        size_t colours = job->graph.colours;
        if (!options->progress(options->progress_context, colours + job->lower,
                               colours + job->upper)) {
            stop(job, GB_CANCELLED);
        }
    }
}

bool gb_job_spend(board_job *job, int worker, uint64_t work) {
    uint64_t total = atomic_fetch_add_explicit(&job->work, work, memory_order_relaxed) + work;
    if (job->options->work_limit > 0 && total >= job->options->work_limit) {
        stop(job, GB_WORK_LIMIT);
    }
    if (worker == 0 && total >= job->next_look && job->status == GB_OK) {
        job->next_look = total + WORK_BETWEEN_LOOKS;
        look_at_clock(job);
    }
    return job->status == GB_OK;
}

void gb_job_offer(board_job *job, const uint8_t *extra_moves, size_t count) {
    if (count < job->upper) {
        memcpy(job->best, extra_moves, count);
        job->upper = count;
    }
}

bool gb_job_allocated(board_job *job, bool succeeded) {
    if (!succeeded) {
        job->status = GB_OUT_OF_MEMORY;
    }
    return succeeded;
}

void gb_job_run(board_job *job, job_task *task, void *context, size_t count, size_t worth_threads) {
    if (job_workers(job) == 1 || count < worth_threads) {
        for (size_t index = 0; index < count && job->status == GB_OK; index++) {
            task(context, index, 0);
        }
        return;
    }
#pragma omp parallel for schedule(dynamic) num_threads(job_workers(job))
    for (size_t index = 0; index < count; index++) {
        if (job->status == GB_OK) {
            task(context, index, omp_get_thread_num());
        }
    }
}
