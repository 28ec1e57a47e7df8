#include "bench/timing/table.h"

#include "bench/report/printable.h"
#include "bench/report/units.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    LABEL_WIDTH = 18,
    SIDES_WIDTH = 11,
    SOLVER_WIDTH = 26,
    FIGURE_WIDTH = 10,
    REASON_WIDTH = 32
};

/* Keeps the end of a text that is too long, which is where two paths differ. */
static void print_name(const char *name, size_t width) {
    g_autofree char *printable = printable_copy(name);
    const char *shown = printable;
    bool cut = text_width(shown) > width;
    while (text_width(shown) + cut > width) {
        shown = g_utf8_find_next_char(shown, NULL);
    }
    printf("%s%s%*s ", cut ? "…" : "", shown, (int)(width - text_width(shown) - cut), "");
}

static void print_figure(const char *figure, const char *unit) {
    int padding = FIGURE_WIDTH - (int)(text_width(figure) + text_width(unit));
    printf("%*s%s%s", MAX(padding, 1), "", figure, unit);
}

static void print_heading(const char *title, const char *family_heading, bool work) {
    static const char *const headings[] = {"median", "spread", "cells/s", "speedup"};
    g_autofree char *printable = printable_copy(title);
    printf("%s\n", printable);
    print_name(family_heading, LABEL_WIDTH);
    print_name("size", SIDES_WIDTH);
    print_name("solver", SOLVER_WIDTH);
    for (size_t i = 0; i < (work ? 1 : GB_COUNT(headings)); i++) {
        print_figure(work ? "work" : headings[i], "");
    }
    putchar('\n');
}

static void print_result(const measurement *timing) {
    if (timing->verdict == VERDICT_SKIPPED) {
        g_autofree char *reason = printable_copy(timing->reason.text);
        reason[strcspn(reason, "(")] = '\0'; /* the case's ID */
        printf(" skipped: %.*s", REASON_WIDTH, g_strchomp(reason));
    } else if (timing->verdict != VERDICT_ACCEPTED) {
        printf(" %s", verdict_name(timing->verdict));
    } else if (timing->sample_count == 0) {
        print_figure(count_text(timing->work).text, "");
    } else {
        g_autofree char *spread = g_strdup_printf("±%.1f", 100 * measurement_spread(timing));
        print_figure(time_text(measurement_median(timing) * 1e9).text, "");
        print_figure(spread, "%");
        print_figure(amount_text(measurement_cells_per_second(timing)).text, "");
        print_figure(timing->speedup > 0 ? figure_text(timing->speedup).text : "-",
                     timing->speedup > 0 ? "×" : "");
    }
    putchar('\n');
}

static void print_line(const measurement *timing, bool names_workload) {
    const workload *load = timing->load;
    g_autofree char *size = g_strdup_printf("%zux%zu", load->recipe.rows, load->recipe.cols);
    g_autofree char *name = load->series
                                ? g_strdup_printf("%s -j %d", timing->solver->name, timing->threads)
                                : g_strdup(timing->solver->name);
    print_name(names_workload ? load->name : "", LABEL_WIDTH);
    print_name(names_workload ? size : "", SIDES_WIDTH);
    print_name(name, SOLVER_WIDTH);
    print_result(timing);
}

void print_timings(const sitting *sitting) {
    print_heading(sitting->task->problem->name, "family", sitting->options->work);
    for (size_t i = 0; i < sitting->timings->len; i++) {
        const measurement *timing = sitting_timing(sitting, i);
        if (g_strcmp0(timing->load->series, SIZE_SERIES) != 0) {
            print_line(timing, i == 0 || sitting_timing(sitting, i - 1)->load != timing->load);
        }
    }
    putchar('\n');
}

/* A failure is worse than any time, and a skipped workload says nothing. */
static double badness(const measurement *timing) {
    if (verdict_is_finding(timing->verdict)) {
        return INFINITY;
    }
    return timing->sample_count > 0 && !timing->load->series ? measurement_median(timing) : 0;
}

static void print_worst_family(const sitting *sitting, const solver *solver) {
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
        print_line(worst, true);
    }
    if (worst && worst->sample_count > 0 && skipped > 0) {
        printf("%*s(not counting %zu skipped)\n", LABEL_WIDTH + SIDES_WIDTH + 4, "", skipped);
    }
}

void print_worst_families(const GPtrArray *sittings) {
    for (size_t i = 0; i < sittings->len; i++) {
        const sitting *sitting = sittings->pdata[i];
        g_autofree char *title =
            g_strconcat(sitting->task->problem->name, ": each solver at its slowest", NULL);
        fputs(i > 0 ? "\n" : "", stdout);
        print_heading(title, "worst family", false);
        for (size_t k = 0; k < sitting->lineup->len; k++) {
            print_worst_family(sitting, sitting->lineup->pdata[k]);
        }
    }
}
