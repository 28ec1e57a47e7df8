#include "bench/report/units.h"
#include "bench/results/result_file.h"
#include "bench/timing/measurement.h"
#include "bench/worst/findings.h"

#include <string.h>

/* `load` gives the entry its name, and says how many seeds were read. */
static json_t *describe(const gauge *gauge, const candidate *subject, workload load) {
    load.recipe = subject->recipe;
    measurement timing = {.task = gauge->task,
                          .solver = gauge->solver,
                          .load = &load,
                          .threads = 1,
                          .sample_count = subject->reading_count};
    memcpy(timing.samples, subject->seconds, sizeof subject->seconds);
    if (subject == &gauge->faulty) {
        measurement_refuse(&timing, gauge->fault, "%s", gauge->reason.text);
    } else if (subject->cut_off) {
        measurement_refuse(&timing, VERDICT_SKIPPED, "stopped at a limit after %s",
                           time_text(subject->seconds[0] * 1e9).text);
    }
    json_t *entry = measurement_to_json(&timing);
    json_object_set_new(entry, "clock", json_string("cpu"));
    if (gauge->for_memory && timing.sample_count > 0) {
        json_object_set_new(entry, "peak_bytes",
                            json_integer((json_int_t)gauge_cost(gauge, subject)));
    }
    return entry;
}

static void add_entry(json_t *entries, const gauge *gauge, const candidate *subject,
                      workload load) {
    if (subject->reading_count > 0) {
        json_array_append_new(entries, describe(gauge, subject, load));
    }
}

static json_t *list_benchmarks(const hunt *hunt) {
    const gauge *gauge = &hunt->gauge;
    json_t *entries = json_array();
    if (gauge->fault != VERDICT_ACCEPTED) {
        json_array_append_new(entries, describe(gauge, &gauge->faulty,
                                                (workload){.name = "failure", .input_count = 1}));
        return entries;
    }
    add_entry(entries, gauge, &hunt->worst, (workload){.name = "worst", .input_count = 1});
    add_entry(entries, gauge, &hunt->noise,
              (workload){.name = "uniform noise", .input_count = hunt->noise.reading_count});
    for (size_t i = 0; i < hunt->growth.count; i++) {
        const candidate *point = &hunt->growth.points[i];
        add_entry(entries, gauge, point,
                  (workload){
                      .name = point->recipe.family->name, .input_count = 1, .series = SIZE_SERIES});
    }
    return entries;
}

/* json_real gives null for NAN, and "o*" leaves out a null. */
static json_t *summarise(const hunt *hunt) {
    const gauge *gauge = &hunt->gauge;
    char id[GEN_ID_SIZE];
    gen_write_id(gauge->task->domain, &hunt->worst.recipe, id);
    double exponent = growth_exponent(gauge, &hunt->growth);
    double cost = gauge_cost(gauge, &hunt->worst);
    return json_pack("{so sI sf sb so* so* ss}", "case", json_from_text(id), "edits",
                     (json_int_t)hunt->worst.edits, gauge->for_memory ? "peak_bytes" : "cpu_ns",
                     gauge->for_memory ? cost : cost * 1e9, "at_least", hunt->worst.cut_off,
                     "ratio_to_noise", json_real(hunt_ratio_to_noise(hunt)), "exponent",
                     json_real(exponent), "growth", growth_name(exponent));
}

void record_findings(const hunt *hunt, json_t *document) {
    json_object_set_new(document, "benchmarks", list_benchmarks(hunt));
    if (hunt->gauge.fault == VERDICT_ACCEPTED) {
        json_object_set_new(document, "worst", summarise(hunt));
    }
}
