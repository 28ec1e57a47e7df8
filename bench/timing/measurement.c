#include "bench/timing/measurement.h"

#include "bench/compare/statistics.h"
#include "bench/results/result_file.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

#define NANOSECONDS 1e9

void measurement_refuse(measurement *timing, verdict verdict, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(timing->reason.text, sizeof timing->reason.text, format, arguments);
    va_end(arguments);
    timing->verdict = verdict;
    timing->sample_count = 0;
    timing->work = 0;
}

void measurement_refuse_input(measurement *timing, size_t input, verdict verdict, const char *why) {
    char id[GEN_ID_SIZE];
    workload_case_id(timing->task, timing->load, input, id);
    measurement_refuse(timing, verdict, "%s (case %s)", why, id);
}

void measurement_skip_after(measurement *timing, const measurement *failed) {
    if (timing->solver == failed->solver && timing->verdict == VERDICT_ACCEPTED) {
        measurement_refuse(timing, VERDICT_SKIPPED, "it failed on %s", failed->load->name);
    }
}

size_t measurement_samples_within(const measurement *timing, double seconds) {
    /* One outlier among the very fewest leaves a wide interval, so only slow runs get so few. */
    double fewest = timing->rotation_seconds > seconds ? FEWEST_SAMPLES : FEWEST_SAMPLES + 2;
    return (size_t)fmin(fmax(seconds / timing->rotation_seconds, fewest), MOST_SAMPLES);
}

double measurement_median(const measurement *timing) {
    double sorted[MOST_SAMPLES];
    memcpy(sorted, timing->samples, sizeof sorted);
    return median(sorted, timing->sample_count);
}

double measurement_spread(const measurement *timing) {
    double middle = measurement_median(timing);
    double deviations[MOST_SAMPLES];
    for (size_t i = 0; i < timing->sample_count; i++) {
        deviations[i] = fabs(timing->samples[i] - middle);
    }
    return median(deviations, timing->sample_count) / middle;
}

double measurement_cells_per_second(const measurement *timing) {
    const gen_recipe *recipe = &timing->load->recipe;
    return (double)(recipe->rows * recipe->cols) / measurement_median(timing);
}

static json_t *list_cases(const measurement *timing) {
    json_t *cases = json_array();
    for (size_t i = 0; i < timing->load->input_count; i++) {
        char id[GEN_ID_SIZE];
        workload_case_id(timing->task, timing->load, i, id);
        json_array_append_new(cases, json_from_text(id));
    }
    return cases;
}

static void add_times(json_t *entry, const measurement *timing) {
    json_t *samples = json_array();
    for (size_t i = 0; i < timing->sample_count; i++) {
        json_array_append_new(samples, json_real(timing->samples[i] * NANOSECONDS));
    }
    json_object_update_new(entry, json_pack("{so sf sf sf}", "samples_ns", samples, "median_ns",
                                            measurement_median(timing) * NANOSECONDS, "spread",
                                            measurement_spread(timing), "cells_per_second",
                                            measurement_cells_per_second(timing)));
    if (timing->speedup > 0) {
        json_object_set_new(entry, "speedup", json_real(timing->speedup));
    }
}

json_t *measurement_to_json(const measurement *timing) {
    static const char *const roles[] = {[ROLE_REFERENCE] = "reference",
                                        [ROLE_VARIANT] = "variant",
                                        [ROLE_PLUGIN] = "plugin",
                                        [ROLE_PEER] = "peer",
                                        [ROLE_PROGRAM] = "program"};
    const workload *load = timing->load;
    json_t *entry = json_pack(
        "{so ss sI sI si ss* ss ss so ss}", "solver", json_from_text(timing->solver->name),
        "family", load->name, "rows", (json_int_t)load->recipe.rows, "cols",
        (json_int_t)load->recipe.cols, "threads", timing->threads, "series", load->series, "role",
        roles[timing->solver->role], "mode", timing->solver->program ? "process" : "kernel",
        "cases", list_cases(timing), "verdict", verdict_name(timing->verdict));
    if (timing->verdict != VERDICT_ACCEPTED) {
        json_object_set_new(entry, "reason", json_from_text(timing->reason.text));
    }
    if (timing->sample_count > 0) {
        add_times(entry, timing);
    }
    if (timing->work > 0) {
        json_object_set_new(entry, "work", json_integer((json_int_t)MIN(timing->work, INT64_MAX)));
    }
    return result_entry_for(timing->task, entry);
}
