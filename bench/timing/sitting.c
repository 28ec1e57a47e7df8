#include "bench/timing/sitting.h"

#include "bench/timing/check.h"
#include "bench/timing/hyperfine.h"
#include "bench/timing/kernel_timing.h"

/* For each measurement, unless --time says otherwise. */
#define KERNEL_SECONDS 0.06
#define PROGRAM_SECONDS 0.3

/* The inputs of kernels that are timed together are all in memory at once. */
enum { BATCH_CELLS = 64 << 20 };

static void show_progress(sitting *sitting, size_t done) {
    status_line_show(&sitting->status, "checking and timing %s, %zu of %u",
                     sitting->task->problem->name, done, sitting->timings->len);
}

/* A solver that is merely too slow or too large for one workload is still timed on the others. */
static bool discredits_solver(const measurement *timing) {
    bool at_limit =
        timing->verdict == VERDICT_TIME_LIMIT || timing->verdict == VERDICT_MEMORY_LIMIT;
    return timing->stalled || (verdict_is_finding(timing->verdict) && !at_limit);
}

static void withdraw_discredited(sitting *sitting, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        const measurement *failed = sitting_timing(sitting, i);
        for (size_t k = 0; discredits_solver(failed) && k < sitting->timings->len; k++) {
            measurement_skip_after(sitting_timing(sitting, k), failed);
        }
    }
}

static size_t end_of_workload(const sitting *sitting, size_t first) {
    size_t end = first;
    while (end < sitting->timings->len &&
           sitting_timing(sitting, end)->load == sitting_timing(sitting, first)->load) {
        end++;
    }
    return end;
}

/* Idle OpenMP workers spin, so a thread series is timed apart from the rest. */
static size_t end_of_batch(const sitting *sitting, size_t first) {
    size_t end = first;
    for (size_t cells = 0; end < sitting->timings->len; end = end_of_workload(sitting, end)) {
        const workload *load = sitting_timing(sitting, end)->load;
        cells += load->input_count * load->recipe.rows * load->recipe.cols;
        if (end > first && (cells > BATCH_CELLS || g_strcmp0(load->series, THREAD_SERIES) == 0)) {
            break;
        }
    }
    return end;
}

static void check_batch(sitting *sitting, size_t first, size_t end) {
    for (size_t next = first; first < end; first = next) {
        next = end_of_workload(sitting, first);
        show_progress(sitting, first);
        check_workload(sitting_timing(sitting, first), next - first, sitting->options);
        withdraw_discredited(sitting, first, next);
    }
}

static void time_batch(sitting *sitting, size_t first, size_t end) {
    optional_seconds time = sitting->options->time;
    time_kernels(sitting_timing(sitting, first), end - first,
                 time.given ? time.value : KERNEL_SECONDS);
    for (size_t i = first; i < end; i++) {
        measurement *timing = sitting_timing(sitting, i);
        if (timing->solver->program && timing->verdict == VERDICT_ACCEPTED) {
            show_progress(sitting, i);
            time_program(timing, time.given ? time.value : PROGRAM_SECONDS);
            timing->stalled = timing->verdict == VERDICT_TIME_LIMIT;
        }
        withdraw_discredited(sitting, i, i + 1);
    }
}

/* A workload's reference, if it has one, comes first. */
static void compare_with_reference(sitting *sitting) {
    const measurement *reference = NULL;
    for (size_t i = 0; i < sitting->timings->len; i++) {
        measurement *timing = sitting_timing(sitting, i);
        if (timing->sample_count == 0) {
            continue;
        }
        reference = timing->solver->role == ROLE_REFERENCE ? timing : reference;
        if (reference && reference->load == timing->load) {
            timing->speedup = measurement_median(reference) / measurement_median(timing);
        }
    }
}

static void drop_uncounted(sitting *sitting) {
    for (guint i = sitting->timings->len; i-- > 0;) {
        const measurement *timing = sitting_timing(sitting, i);
        if (timing->verdict == VERDICT_SKIPPED ||
            (timing->verdict == VERDICT_ACCEPTED && timing->work == 0)) {
            g_array_remove_index(sitting->timings, i);
        }
    }
}

void sitting_run(sitting *sitting) {
    sitting->status = status_line_new(true);
    for (size_t first = 0, end = 0; first < sitting->timings->len; first = end) {
        end = end_of_batch(sitting, first);
        check_batch(sitting, first, end);
        if (!sitting->options->work) {
            time_batch(sitting, first, end);
        }
        for (size_t i = first; i < end; i++) {
            workload_release(sitting_timing(sitting, i)->load);
        }
    }
    status_line_clear(&sitting->status);
    compare_with_reference(sitting);
    if (sitting->options->work) {
        drop_uncounted(sitting);
    }
}
