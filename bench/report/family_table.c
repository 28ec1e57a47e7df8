/* Solvers against families, with each solver's worst case. */
#include "bench/report/pivot.h"
#include "bench/report/sections.h"
#include "bench/report/units.h"

#include <float.h>
#include <math.h>

#define ROW_SPREAD 0.5

enum { MOST_KEYED_SOLVERS = 10 };

static const axis time_axis = {AXIS_TIME, "median time (log scale; left is faster)"},
                  rows_axis = {AXIS_ROWS, ""};

/* A failure is worse than a search that gave up, and that is worse than any time. */
static double cost_of(const json_t *benchmark) {
    if (has_verdict(benchmark, VERDICT_ACCEPTED)) {
        return number_at(benchmark, json_object_get(benchmark, "median_ns") ? "median_ns" : "work");
    }
    return has_verdict(benchmark, VERDICT_SKIPPED) ? DBL_MAX : INFINITY;
}

static const json_t *costliest(const json_t *benchmarks) {
    const json_t *worst = NULL;
    FOR_EACH_ENTRY(benchmarks, entry) {
        if (cost_of(entry) > (worst ? cost_of(worst) : 0)) {
            worst = entry;
        }
    }
    return worst;
}

static bool is_fastest(const json_t *benchmark, const json_t *rivals) {
    bool fastest = json_array_size(rivals) > 1 && json_object_get(benchmark, "median_ns");
    FOR_EACH_ENTRY(rivals, rival) {
        fastest = fastest && !(cost_of(rival) < cost_of(benchmark));
    }
    return fastest;
}

static const char *detail_of(page *page, const json_t *benchmark) {
    if (has_verdict(benchmark, VERDICT_SKIPPED)) {
        const char *reason = text_at(benchmark, "reason");
        return page_text(page, "%.*s", length_before_case(reason), reason);
    }
    const char *spread = json_object_get(benchmark, "spread")
                             ? page_text(page, "±%.1f%%", 100 * number_at(benchmark, "spread"))
                             : NULL;
    if (!spread || !json_object_get(benchmark, "speedup") ||
        text_is(benchmark, "role", "reference")) {
        return spread;
    }
    return page_text(page, "%s× %s", figure_text(number_at(benchmark, "speedup")).text, spread);
}

static void add_row(const timings *timings, page_table *table, const pivot *pivot,
                    const char *row) {
    page *page = timings->page;
    page_table_add(table, family_cell(timings, first_in_group(pivot->rows, row)));
    FOR_EACH_GROUP(pivot->columns, column) {
        const json_t *entry = pivot_cell(pivot, row, column);
        const json_t *own = json_object_get(pivot->columns, column);
        page_cell cell = benchmark_cell(page, entry);
        cell.detail = detail_of(page, entry);
        cell.strong = is_fastest(entry, json_object_get(pivot->rows, row));
        if (entry && json_array_size(own) > 1 && entry == costliest(own)) {
            cell.tag = "worst";
            cell.tone = MAX(cell.tone, TONE_WARNING);
        }
        page_table_add(table, cell);
    }
}

static void add_table(const timings *timings, const pivot *pivot) {
    page *page = timings->page;
    page_table *table = page_add_table(page, 1 + json_object_size(pivot->columns), NULL);
    page_table_add(table, (page_cell){.text = "Family"});
    FOR_EACH_GROUP(pivot->columns, column) {
        const char *role = text_at(first_in_group(pivot->columns, column), "role");
        page_table_add(table, (page_cell){.text = page_text(page, "%s", column),
                                          .detail = strcmp(role, column) != 0 ? role : NULL,
                                          .numeric = true});
    }
    FOR_EACH_GROUP(pivot->rows, row) {
        add_row(timings, table, pivot, row);
    }
}

static void add_chart(const timings *timings, const pivot *pivot, const json_t *entries) {
    g_autofree char *size = common_size(entries);
    chart *chart = chart_new("families",
                             g_strdup_printf("%s: time by family%s%s", timings->problem,
                                             size ? " at " : "", size ? size : ""),
                             time_axis, rows_axis);
    FOR_EACH_GROUP(pivot->rows, row) {
        double y =
            chart_add_row(chart, size ? text_at(first_in_group(pivot->rows, row), "family") : row);
        /* Each solver has its own height within the row, so that equal times hide nothing. */
        double step = ROW_SPREAD / (double)(json_object_size(pivot->columns) + 1);
        y -= ROW_SPREAD / 2;
        FOR_EACH_GROUP(pivot->columns, column) {
            const json_t *entry = pivot_cell(pivot, row, column);
            y += step;
            if (json_object_get(entry, "median_ns")) {
                chart_add_point(chart, column, SERIES_DOTS, solver_colour(timings, entry),
                                (chart_point){.x = number_at(entry, "median_ns"), .y = y});
            }
        }
    }
    add_timing_chart(timings, chart);
}

/* For more solvers than there are colours to tell apart. */
static void add_chart_by_solver(const timings *timings, const pivot *pivot) {
    chart *chart = chart_new("families", g_strdup_printf("%s: time by solver", timings->problem),
                             time_axis, rows_axis);
    FOR_EACH_GROUP(pivot->columns, column) {
        const json_t *own = json_object_get(pivot->columns, column), *worst = costliest(own);
        double y = chart_add_row(chart, column);
        FOR_EACH_ENTRY(own, entry) {
            if (json_object_get(entry, "median_ns")) {
                chart_add_point(chart, entry == worst ? "worst case" : "other families",
                                SERIES_DOTS, entry == worst ? RED : GREY,
                                (chart_point){.x = number_at(entry, "median_ns"), .y = y});
            }
        }
    }
    add_timing_chart(timings, chart);
}

/* Gives each solver's first failure, and returns the number of all. */
static size_t add_failures(const timings *timings) {
    page *page = timings->page;
    size_t total = 0;
    FOR_EACH_GROUP(timings->solvers, solver) {
        size_t before = total;
        FOR_EACH_ENTRY(json_object_get(timings->solvers, solver), entry) {
            if (!json_object_get(entry, "median_ns") &&
                benchmark_cell(page, entry).tone == TONE_BAD && total++ == before) {
                const char *text =
                    page_text(page, "%s on %s: %s. %s", solver, page_keep(page, name_input(entry)),
                              text_at(entry, "verdict"), text_at(entry, "reason"));
                page_add_notice(page, TONE_BAD, text);
            }
        }
    }
    return total;
}

static size_t count_timed(const json_t *benchmarks) {
    size_t timed = 0;
    FOR_EACH_ENTRY(benchmarks, entry) {
        timed += json_object_get(entry, "median_ns") != NULL;
    }
    return timed;
}

static const char *describe_winner(page *page, const pivot *pivot) {
    const json_t *best = NULL;
    FOR_EACH_GROUP(pivot->columns, column) {
        const json_t *own = json_object_get(pivot->columns, column), *worst = costliest(own);
        if (count_timed(own) == json_object_size(pivot->rows) &&
            (!best || cost_of(worst) < cost_of(best))) {
            best = worst;
        }
    }
    if (!best) {
        return page_text(page, "Solvers: %zu. Inputs: %zu.", json_object_size(pivot->columns),
                         json_object_size(pivot->rows));
    }
    return page_text(page, "%s: %s, %s on %s.",
                     json_object_size(pivot->columns) > 1 ? "Fastest at its worst" : "Worst case",
                     page_keep(page, name_contender(best)), time_text(cost_of(best)).text,
                     page_keep(page, name_input(best)));
}

static char *name_series(const json_t *benchmark) {
    return g_strdup(text_at(benchmark, "series"));
}

void add_family_table(const timings *timings, const char *topic) {
    page *page = timings->page;
    json_auto_t *series = group_entries(timings->entries, name_series);
    const json_t *entries =
        json_object_get(series, "") ? json_object_get(series, "") : timings->entries;
    pivot pivot = pivot_entries(entries, name_input, name_contender);
    if (count_timed(entries) > 0) {
        page_add_text(page, BLOCK_PARAGRAPH,
                      "Median wall time for one input, then the speed-up over the reference and "
                      "the median deviation. Each row's fastest is bold, and each solver's worst "
                      "case is marked.");
    }
    add_table(timings, &pivot);
    size_t failures = add_failures(timings);
    if (json_object_size(pivot.columns) > MOST_KEYED_SOLVERS) {
        add_chart_by_solver(timings, &pivot);
    } else {
        add_chart(timings, &pivot, entries);
    }
    const char *winner = describe_winner(page, &pivot);
    page_summarise(page, failures ? TONE_BAD : TONE_PLAIN, topic,
                   failures ? page_text(page, "Failed benchmarks: %zu. %s", failures, winner)
                            : winner);
    pivot_free(&pivot);
}
