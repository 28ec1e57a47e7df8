/* Compares the benchmarks of two result files. */
#include "bench/compare/compare.h"
#include "bench/results/fields.h"
#include "bench/results/result_file.h"

#include <math.h>

typedef struct recording {
    json_t *document;
    const json_t *entries;
    json_t *by_key;
} recording;

typedef struct terms {
    double threshold, risk;
    const char *machine_difference; /* a key of `machine`; null on the same one */
} terms;

static char *key_of(const json_t *entry) {
    return g_strdup_printf("%s\n%s\n%s\n%s\n%lld %lld %lld", text_at(entry, "problem"),
                           text_at(entry, "solver"), text_at(entry, "family"),
                           text_at(entry, "mode"), integer_at(entry, "rows"),
                           integer_at(entry, "cols"), integer_at(entry, "threads"));
}

static recording load(const char *path) {
    json_t *document = result_file_load(path);
    recording file = {document, json_object_get(document, "benchmarks"), json_object()};
    for (size_t i = 0; i < json_array_size(file.entries); i++) {
        json_t *entry = json_array_get(file.entries, i);
        g_autofree char *key = key_of(entry);
        json_object_set(file.by_key, key, entry);
    }
    return file;
}

static const json_t *find_partner(const recording *file, const json_t *entry) {
    g_autofree char *key = key_of(entry);
    return json_object_get(file->by_key, key);
}

static bool agree_on(const json_t *old, const json_t *new, const char *key) {
    return json_equal(json_object_get(old, key), json_object_get(new, key));
}

static const json_t *machine_of(const recording *file) {
    return json_object_get(json_object_get(file->document, "context"), "machine");
}

static const char *machine_difference(const recording *old, const recording *new) {
    static const char *const keys[] = {"cpu", "architecture", "cores", "cpu_level", "system"};
    for (size_t i = 0; i < GB_COUNT(keys); i++) {
        if (!agree_on(machine_of(old), machine_of(new), keys[i])) {
            return keys[i];
        }
    }
    return NULL;
}

static comparison *add_row(GArray *list, const json_t *entry) {
    json_int_t threads = integer_at(entry, "threads");
    g_autofree char *solver = threads > 1
                                  ? g_strdup_printf("%s -j%lld", text_at(entry, "solver"), threads)
                                  : g_strdup(text_at(entry, "solver"));
    return comparison_add(list, text_at(entry, "problem"), solver, text_at(entry, "family"),
                          (size_t)integer_at(entry, "rows"), (size_t)integer_at(entry, "cols"));
}

static size_t sample_count(const json_t *entry) {
    return json_array_size(json_object_get(entry, "samples_ns"));
}

static estimate log_time(const json_t *entry) {
    size_t count = sample_count(entry);
    g_autofree double *logs = g_new(double, count);
    for (size_t i = 0; i < count; i++) {
        logs[i] = log(json_number_value(json_array_get(json_object_get(entry, "samples_ns"), i)));
    }
    return trimmed_mean(logs, count);
}

static void compare_times(comparison *row, const json_t *old, const json_t *new, terms terms) {
    size_t samples = MIN(sample_count(old), sample_count(new));
    if (terms.machine_difference) {
        gb_message_set(&row->reason, "timed on different machines (\"%s\" differs)",
                       terms.machine_difference);
    } else if (samples < FEWEST_SAMPLES) {
        gb_message_set(&row->reason, "too few samples: %zu of the %d needed", samples,
                       FEWEST_SAMPLES);
    } else if (agree_on(old, new, "samples_ns")) {
        comparison_rule(row, (estimate){0, 0, 1}, terms.risk, terms.threshold);
        gb_message_set(&row->reason, "the very same samples");
    } else {
        comparison_rule(row, estimate_difference(log_time(new), log_time(old)), terms.risk,
                        terms.threshold);
    }
}

/* Work has no noise and no machine. Less of it does not prove a time, but more is a regression. */
static void compare_work(comparison *row, const json_t *old, const json_t *new, double threshold) {
    json_int_t before = integer_at(old, "work"), after = integer_at(new, "work");
    if (!json_object_get(old, "work") || !json_object_get(new, "work")) {
        return;
    }
    comparison by_work = *row;
    double ratio = (double)MAX(after, 1) / (double)MAX(before, 1);
    comparison_rule(&by_work, (estimate){log(ratio), 0, 1}, GATE_RISK, threshold);
    gb_message_set(&by_work.reason, "work: %lld before, %lld now", before, after);
    bool untimed = sample_count(old) == 0 || sample_count(new) == 0;
    if (untimed || (by_work.verdict == CHANGE_SLOWER && row->verdict != CHANGE_SLOWER)) {
        *row = by_work;
    }
}

static void set_verdict_from(comparison *row, change verdict, side which, const json_t *entry) {
    const char *reason = text_at(entry, "reason");
    row->verdict = verdict;
    gb_message_set(&row->reason, "%s: %s%s%s", side_name(which), text_at(entry, "verdict"),
                   *reason ? ": " : "", reason);
}

/* Either entry may be null. */
static void compare_entries(GArray *list, const json_t *old, const json_t *new, terms terms) {
    bool had_result = has_verdict(old, VERDICT_ACCEPTED);
    bool is_skipped = has_verdict(new, VERDICT_SKIPPED);
    if (is_skipped && !had_result) {
        return;
    }
    comparison *row = add_row(list, old ? old : new);
    row->nanoseconds[OLD] = number_at(old, "median_ns");
    row->nanoseconds[NEW] = number_at(new, "median_ns");
    if (!new) {
        row->verdict = CHANGE_MISSING;
    } else if (!has_verdict(new, VERDICT_ACCEPTED)) {
        set_verdict_from(row, is_skipped ? CHANGE_MISSING : CHANGE_WRONG, NEW, new);
    } else if (!old) {
        row->verdict = CHANGE_NEW;
    } else if (!had_result) {
        set_verdict_from(row, CHANGE_NEW, OLD, old);
    } else if (!agree_on(old, new, "cases")) {
        gb_message_set(&row->reason, "measured on different inputs");
    } else {
        compare_times(row, old, new, terms);
        compare_work(row, old, new, terms.threshold);
    }
}

void compare_result_files(GArray *list, char *const *paths, double threshold) {
    recording files[SIDES] = {load(paths[OLD]), load(paths[NEW])};
    size_t old_count = json_array_size(files[OLD].entries);
    if (old_count == 0) {
        fail("%s holds no benchmarks; 'gridbench bench --out FILE' records some", paths[OLD]);
    }
    terms terms = {threshold, GATE_RISK / (double)old_count,
                   machine_difference(&files[OLD], &files[NEW])};
    for (size_t i = 0; i < old_count; i++) {
        const json_t *old = json_array_get(files[OLD].entries, i);
        compare_entries(list, old, find_partner(&files[NEW], old), terms);
    }
    for (size_t i = 0; i < json_array_size(files[NEW].entries); i++) {
        const json_t *new = json_array_get(files[NEW].entries, i);
        if (!find_partner(&files[OLD], new)) {
            compare_entries(list, NULL, new, terms);
        }
    }
    for (side which = OLD; which < SIDES; which++) {
        json_decref(files[which].by_key);
        json_decref(files[which].document);
    }
}
