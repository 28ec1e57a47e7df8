/* Time against size, and speed against threads. */
#include "bench/report/pivot.h"
#include "bench/report/sections.h"

#include <math.h>

/* Benchmarks that differ in one measure. */
typedef struct scaling {
    entry_namer *name_line, *name_step;
    double (*measure)(const json_t *benchmark);
    const char *left_out; /* a series; or null */
} scaling;

static double cells_of(const json_t *benchmark) {
    return number_at(benchmark, "rows") * number_at(benchmark, "cols");
}

static double threads_of(const json_t *benchmark) {
    return number_at(benchmark, "threads");
}

static char *name_threads(const json_t *benchmark) {
    json_int_t threads = integer_at(benchmark, "threads");
    return g_strdup_printf("%lld thread%s", threads, threads > 1 ? "s" : "");
}

static char *name_size_line(const json_t *benchmark) {
    g_autofree char *contender = name_contender(benchmark);
    return g_strdup_printf("%s on %s", contender, text_at(benchmark, "family"));
}

static char *name_thread_line(const json_t *benchmark) {
    g_autofree char *input = name_input(benchmark);
    return g_strdup_printf("%s on %s", text_at(benchmark, "solver"), input);
}

static void plot_size_line(const timings *timings, chart *chart, const json_t *line) {
    FOR_EACH_ENTRY(line, entry) {
        g_autofree char *name = name_contender(entry);
        chart_point point = {.x = cells_of(entry), .y = number_at(entry, "median_ns")};
        if (point.x > 0 && point.y > 0) {
            chart_add_point(chart, name, SERIES_LINE, solver_colour(timings, entry), point);
        }
    }
}

static void plot_sizes(const timings *timings, const pivot *lines) {
    json_auto_t *families = json_object();
    FOR_EACH_GROUP(lines->rows, line) {
        add_to_group(families, text_at(first_in_group(lines->rows, line), "family"),
                     json_object_get(lines->rows, line));
    }
    FOR_EACH_GROUP(families, family) {
        chart *chart = chart_new(
            "size", g_strdup_printf("%s: time against size on %s", timings->problem, family),
            (axis){AXIS_AMOUNT, "cells (log scale)"}, (axis){AXIS_TIME, "median time (log scale)"});
        FOR_EACH_ENTRY(json_object_get(families, family), line) {
            plot_size_line(timings, chart, line);
        }
        add_timing_chart(timings, chart);
    }
}

static void add_thread_chart(const timings *timings, const pivot *lines) {
    chart *chart =
        chart_new("threads", g_strdup_printf("%s: thread scaling", timings->problem),
                  (axis){AXIS_COUNT, "threads"}, (axis){AXIS_COUNT, "speed-up over one thread"});
    double most = 0;
    json_auto_t *plotted = json_object();
    FOR_EACH_GROUP(lines->rows, line) {
        double alone = number_at(pivot_cell(lines, line, "1 thread"), "median_ns");
        /* A solver's first line has its usual colour. */
        const json_t *first = first_in_group(lines->rows, line);
        size_t colour = solver_colour(timings, first) +
                        json_object_size(timings->solvers) *
                            json_array_size(json_object_get(plotted, text_at(first, "solver")));
        add_to_group(plotted, text_at(first, "solver"), json_null());
        FOR_EACH_ENTRY(json_object_get(lines->rows, line), entry) {
            if (alone > 0 && json_object_get(entry, "median_ns")) {
                chart_point point = {.x = threads_of(entry),
                                     .y = alone / number_at(entry, "median_ns")};
                chart_add_point(chart, line, SERIES_LINE, colour, point);
                most = fmax(most, point.x);
            }
        }
    }
    if (most > 1) {
        chart_add_point(chart, "ideal", SERIES_GUIDE, GREY, (chart_point){.x = 1, .y = 1});
        chart_add_point(chart, "ideal", SERIES_GUIDE, GREY, (chart_point){.x = most, .y = most});
    }
    add_timing_chart(timings, chart);
}

static void add_table(page *page, const pivot *lines, const char *heading) {
    if (json_object_size(lines->rows) == 0) {
        return;
    }
    page_table *table = page_add_table(page, 1 + json_object_size(lines->columns), heading);
    page_table_add(table, (page_cell){.text = "Solver"});
    FOR_EACH_GROUP(lines->columns, step) {
        page_table_add(table, (page_cell){.text = page_text(page, "%s", step), .numeric = true});
    }
    FOR_EACH_GROUP(lines->rows, line) {
        page_table_add(table, (page_cell){.text = page_text(page, "%s", line)});
        FOR_EACH_GROUP(lines->columns, step) {
            page_table_add(table, benchmark_cell(page, pivot_cell(lines, line, step)));
        }
    }
}

static pivot find_lines(const json_t *benchmarks, const scaling *scaling) {
    json_auto_t *candidates = json_array();
    json_auto_t *entries = json_array();
    FOR_EACH_ENTRY(benchmarks, entry) {
        if (!scaling->left_out || !text_is(entry, "series", scaling->left_out)) {
            json_array_append(candidates, entry);
        }
    }
    json_auto_t *lines = group_entries(candidates, scaling->name_line);
    FOR_EACH_GROUP(lines, name) {
        if (json_array_size(json_object_get(lines, name)) > 1) {
            json_array_extend(entries, json_object_get(lines, name));
        }
    }
    json_auto_t *sorted = sort_entries(entries, scaling->measure);
    return pivot_entries(sorted, scaling->name_line, scaling->name_step);
}

static const scaling by_size = {name_size_line, name_size, cells_of, "threads"},
                     by_threads = {name_thread_line, name_threads, threads_of, NULL};

void add_size_charts(const timings *timings) {
    pivot sizes = find_lines(timings->entries, &by_size);
    plot_sizes(timings, &sizes);
    pivot_free(&sizes);
}

void add_scaling(const timings *timings) {
    pivot sizes = find_lines(timings->entries, &by_size);
    pivot threads = find_lines(timings->entries, &by_threads);
    if (json_object_size(sizes.rows) + json_object_size(threads.rows) > 0) {
        page_add_text(timings->page, BLOCK_HEADING, "Scaling");
    }
    plot_sizes(timings, &sizes);
    add_thread_chart(timings, &threads);
    add_table(timings->page, &sizes, "Time against size, in figures");
    add_table(timings->page, &threads, "Thread scaling, in figures");
    pivot_free(&sizes);
    pivot_free(&threads);
}
