#include "bench/timing/table.h"

#include "bench/report/printable.h"
#include "bench/report/text_table.h"
#include "bench/report/units.h"
#include "bench/results/fields.h"

#include <math.h>
#include <stdio.h>

enum { LONGEST_NAME = 26 };

/* Keeps the end of a name that is too long, which is where two paths differ. */
static void add_name(text_table *table, const char *name) {
    g_autofree char *printable = printable_copy(name);
    const char *shown = printable;
    bool cut = text_width(shown) > LONGEST_NAME;
    while (text_width(shown) + cut > LONGEST_NAME) {
        shown = g_utf8_find_next_char(shown, NULL);
    }
    text_table_add(table, "%s%s", cut ? "…" : "", shown);
}

static text_table *start_table(const char *family_heading, bool work) {
    const char *alignments = work ? "lllr" : "lllrrrr";
    const char *headings[] = {family_heading, "size",    "solver", work ? "work" : "median",
                              "spread",       "cells/s", "speedup"};
    text_table *table = text_table_new(alignments);
    for (size_t i = 0; alignments[i]; i++) {
        text_table_add(table, "%s", headings[i]);
    }
    return table;
}

static void print_table(text_table *table, const sitting *sitting, const char *subtitle) {
    g_autofree char *problem = printable_copy(sitting->task->problem->name);
    g_autofree char *rows = text_table_finish(table);
    printf("%s%s\n%s", problem, subtitle, rows);
}

static void add_result(text_table *table, const measurement *timing) {
    const char *reason = timing->reason.text;
    if (timing->verdict == VERDICT_SKIPPED) {
        text_table_end_row(table, "skipped: %.*s", length_before_case(reason), reason);
    } else if (timing->verdict != VERDICT_ACCEPTED) {
        text_table_end_row(table, "%s", verdict_name(timing->verdict));
    } else if (timing->sample_count == 0) {
        text_table_add(table, "%s", count_text(timing->work).text);
    } else {
        text_table_add(table, "%s", time_text(measurement_median(timing) * 1e9).text);
        text_table_add(table, "±%.1f%%", 100 * measurement_spread(timing));
        text_table_add(table, "%s", amount_text(measurement_cells_per_second(timing)).text);
        text_table_add(table, timing->speedup > 0 ? "%s×" : "-", figure_text(timing->speedup).text);
    }
}

static void add_line(text_table *table, const measurement *timing, bool names_workload) {
    const workload *load = timing->load;
    g_autofree char *size = g_strdup_printf("%zux%zu", load->recipe.rows, load->recipe.cols);
    g_autofree char *name = load->series
                                ? g_strdup_printf("%s -j %d", timing->solver->name, timing->threads)
                                : g_strdup(timing->solver->name);
    add_name(table, names_workload ? load->name : "");
    add_name(table, names_workload ? size : "");
    add_name(table, name);
    add_result(table, timing);
}

void print_timings(const sitting *sitting) {
    text_table *table = start_table("family", sitting->options->work);
    for (size_t i = 0; i < sitting->timings->len; i++) {
        const measurement *timing = sitting_timing(sitting, i);
        if (g_strcmp0(timing->load->series, SIZE_SERIES) != 0) {
            add_line(table, timing, i == 0 || sitting_timing(sitting, i - 1)->load != timing->load);
        }
    }
    print_table(table, sitting, "");
    putchar('\n');
}

/* A failure is worse than any time, and a skipped workload says nothing. */
static double badness(const measurement *timing) {
    if (verdict_is_finding(timing->verdict)) {
        return INFINITY;
    }
    return timing->sample_count > 0 && !timing->load->series ? measurement_median(timing) : 0;
}

static void add_worst_family(text_table *table, const sitting *sitting, const solver *solver) {
    const measurement *worst = NULL;
    size_t skipped = 0;
    for (size_t i = 0; i < sitting->timings->len; i++) {
        const measurement *timing = sitting_timing(sitting, i);
        if (timing->solver == solver) {
            worst = badness(timing) > (worst ? badness(worst) : 0) ? timing : worst;
            skipped += timing->verdict == VERDICT_SKIPPED && !timing->load->series;
        }
    }
    if (worst) {
        add_line(table, worst, true);
    }
    if (worst && worst->sample_count > 0 && skipped > 0) {
        add_name(table, "");
        add_name(table, "");
        text_table_end_row(table, "(not counting %zu skipped)", skipped);
    }
}

void print_worst_families(const GPtrArray *sittings) {
    for (size_t i = 0; i < sittings->len; i++) {
        const sitting *sitting = sittings->pdata[i];
        text_table *table = start_table("worst family", false);
        for (size_t k = 0; k < sitting->lineup->len; k++) {
            add_worst_family(table, sitting, sitting->lineup->pdata[k]);
        }
        fputs(i > 0 ? "\n" : "", stdout);
        print_table(table, sitting, ": each solver at its slowest");
    }
}
