/* Sorts benchmarks into sections, so that no table mixes machines, builds or repeated runs. */
#include "bench/report/pivot.h"
#include "bench/report/sections.h"
#include "bench/report/units.h"

/* A topic's older sections have tables only, or a long history would make a heavy page. */
enum { MOST_CHARTED_SECTIONS = 4 };

page_cell family_cell(const timings *timings, const json_t *benchmark) {
    return (page_cell){.text = text_at(benchmark, "family"),
                       .detail = page_keep(timings->page, name_size(benchmark)),
                       .picture = sources_thumbnail(timings->sources, benchmark)};
}

page_cell benchmark_cell(page *page, const json_t *benchmark) {
    page_cell cell = {.text = benchmark ? text_at(benchmark, "verdict") : "", .numeric = true};
    if (json_object_get(benchmark, "peak_bytes")) {
        cell.text = page_text(page, "%s", bytes_text(number_at(benchmark, "peak_bytes")).text);
    } else if (json_object_get(benchmark, "median_ns")) {
        cell.text = page_text(page, "%s", time_text(number_at(benchmark, "median_ns")).text);
    } else if (has_verdict(benchmark, VERDICT_ACCEPTED)) {
        cell.text = page_text(page, "%s steps", count_text(count_at(benchmark, "work")).text);
    } else if (benchmark) {
        bool skipped = has_verdict(benchmark, VERDICT_SKIPPED);
        cell.tone = skipped ? TONE_WARNING : TONE_BAD;
    }
    return cell;
}

char *name_contender(const json_t *benchmark) {
    json_int_t threads = integer_at(benchmark, "threads");
    return threads == 1
               ? name_solver(benchmark)
               : g_strdup_printf("%s, %lld threads", text_at(benchmark, "solver"), threads);
}

size_t solver_colour(const timings *timings, const json_t *benchmark) {
    size_t index = 0;
    FOR_EACH_GROUP(timings->solvers, name) {
        if (text_is(benchmark, "solver", name)) {
            break;
        }
        index++;
    }
    return index;
}

void add_timing_chart(const timings *timings, chart *chart) {
    if (timings->charted) {
        page_add(timings->page, (block){.kind = BLOCK_CHART, .chart = chart});
    } else {
        chart_free(chart);
    }
}

static bool is_from_worst(const json_t *benchmark) {
    return text_is(benchmark, "clock", "cpu");
}

/* Kernels, whole runs and work counts are not measured alike. */
static char *name_topic(const json_t *benchmark) {
    if (is_from_worst(benchmark)) {
        return g_strdup_printf("%s: worst case of %s", text_at(benchmark, "problem"),
                               text_at(benchmark, "solver"));
    }
    bool counted =
        has_verdict(benchmark, VERDICT_ACCEPTED) && !json_object_get(benchmark, "median_ns");
    const char *kind = text_is(benchmark, "mode", "process") ? "whole runs" : "kernels";
    return g_strdup_printf("%s: %s", text_at(benchmark, "problem"), counted ? "work counts" : kind);
}

static char *name_benchmark(const json_t *benchmark) {
    g_autofree char *contender = name_contender(benchmark), *input = name_input(benchmark);
    return g_strdup_printf("%s\n%s", contender, input);
}

typedef struct section {
    const char *topic;
    const source *file; /* the newest of those that it draws on */
    size_t file_count;
    json_t *entries, *by_benchmark;
} section;

static bool can_join(const section *section, const char *topic, const source *file,
                     json_t *by_benchmark) {
    if (section->file->setup != file->setup || strcmp(section->topic, topic) != 0 ||
        is_from_worst(json_array_get(section->entries, 0))) {
        return false;
    }
    FOR_EACH_GROUP(by_benchmark, name) {
        if (json_object_get(section->by_benchmark, name)) {
            return false;
        }
    }
    return true;
}

static void place(GArray *sections, const char *topic, const source *file, json_t *entries) {
    json_auto_t *by_benchmark = group_entries(entries, name_benchmark);
    size_t at = 0;
    while (at < sections->len &&
           !can_join(&g_array_index(sections, section, at), topic, file, by_benchmark)) {
        at++;
    }
    if (at == sections->len) {
        section fresh = {topic, file, 0, json_array(), json_object()};
        g_array_append_val(sections, fresh);
    }
    section *home = &g_array_index(sections, section, at);
    home->file_count++;
    json_array_extend(home->entries, entries);
    json_object_update(home->by_benchmark, by_benchmark);
}

static size_t count_on_topic(const GArray *sections, size_t end, const char *topic) {
    size_t count = 0;
    for (size_t i = 0; i < end; i++) {
        count += strcmp(g_array_index(sections, section, i).topic, topic) == 0;
    }
    return count;
}

static const char *problem_of(const section *section) {
    return text_at(json_array_get(section->entries, 0), "problem");
}

static void add_section(page *page, sources *sources, const GArray *sections, size_t index) {
    const section *own = &g_array_index(sections, section, index);
    json_auto_t *solvers = group_entries(own->entries, name_solver);
    bool charted = count_on_topic(sections, index, own->topic) < MOST_CHARTED_SECTIONS;
    timings timings = {page, sources, problem_of(own), own->entries, solvers, charted};
    const char *title = count_on_topic(sections, sections->len, own->topic) == 1
                            ? own->topic
                            : page_text(page, "%s (%s%s)", own->topic, own->file->path,
                                        own->file_count > 1 ? " and others" : "");
    page_add_text(page, BLOCK_SECTION, title);
    if (sources->setups > 1) {
        page_add_text(
            page, BLOCK_PARAGRAPH,
            page_text(page, "Measured with setup %zu of “Machine and build”.", own->file->setup));
    }
    if (is_from_worst(json_array_get(own->entries, 0))) {
        add_worst_case(&timings, title, json_object_get(own->file->document, "worst"));
    } else {
        add_family_table(&timings, title);
        add_scaling(&timings);
    }
}

static int rank_of(const section *section) {
    int rank = 0;
    while (gb_problems[rank] && strcmp(gb_problems[rank]->name, problem_of(section)) != 0) {
        rank++;
    }
    return rank;
}

static int by_problem(const void *first, const void *second) {
    return rank_of(first) - rank_of(second);
}

void add_timings(page *page, sources *sources) {
    g_autoptr(GArray) sections = g_array_new(false, false, sizeof(section));
    for (const source *file = sources->files; file < sources->files + sources->count; file++) {
        json_auto_t *topics =
            group_entries(json_object_get(file->document, "benchmarks"), name_topic);
        FOR_EACH_GROUP(topics, topic) {
            place(sections, page_text(page, "%s", topic), file, json_object_get(topics, topic));
        }
    }
    g_array_sort(sections, by_problem);
    for (size_t i = 0; i < sections->len; i++) {
        add_section(page, sources, sections, i);
        json_decref(g_array_index(sections, section, i).entries);
        json_decref(g_array_index(sections, section, i).by_benchmark);
    }
}
