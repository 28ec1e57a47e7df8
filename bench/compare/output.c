#include "bench/compare/output.h"

#include "bench/core/files.h"
#include "bench/report/markdown.h"
#include "bench/report/printable.h"
#include "bench/report/text_table.h"
#include "bench/report/units.h"
#include "bench/results/junit.h"
#include "bench/results/result_file.h"

#include <stdio.h>

/* clang-format off */
enum { PROBLEM, SOLVER, FAMILY, SIZE, OLD_TIME, NEW_TIME, RATIO, INTERVAL, VERDICT, COLUMNS };
static const char *const headings[COLUMNS] = {
    "problem", "solver", "family", "size", "old", "new", "new/old", "95% interval", "verdict"};
/* clang-format on */
static const char alignments[COLUMNS + 1] = "lllrrrrrl";

static char *time_cell(double nanoseconds) {
    return g_strdup(nanoseconds > 0 ? time_text(nanoseconds).text : "-");
}

static GStrv cells_of(const comparison *row) {
    GStrv cells = g_new0(char *, COLUMNS + 1);
    g_autofree char *reason = printable_copy(row->reason.text);
    bool has_ratio = row->ratio > 0;
    cells[PROBLEM] = printable_copy(row->problem);
    cells[SOLVER] = printable_copy(row->solver);
    cells[FAMILY] = printable_copy(row->family);
    cells[SIZE] = g_strdup_printf("%zux%zu", row->rows, row->cols);
    cells[OLD_TIME] = time_cell(row->nanoseconds[OLD]);
    cells[NEW_TIME] = time_cell(row->nanoseconds[NEW]);
    cells[RATIO] = has_ratio ? g_strdup_printf("%.3f", row->ratio) : g_strdup("-");
    cells[INTERVAL] =
        has_ratio ? g_strdup_printf("%.3f to %.3f", row->low, row->high) : g_strdup("-");
    cells[VERDICT] = g_strconcat(change_name(row->verdict), *reason ? ": " : "", reason, NULL);
    return cells;
}

static char *summary_of(const GArray *list, double threshold) {
    exit_status status = comparisons_status(list);
    GString *text = g_string_new(status == EXIT_FINE      ? "Passed"
                                 : status == EXIT_FINDING ? "Failed"
                                                          : "Inconclusive");
    g_string_append_printf(text, " at a threshold of %g%%:", threshold * 100);
    const char *separator = "";
    for (change verdict = CHANGE_KINDS; verdict-- > 0;) {
        size_t count = count_verdicts(list, verdict);
        if (count > 0) {
            g_string_append_printf(text, "%s %zu %s", separator, count, change_name(verdict));
            separator = ",";
        }
    }
    g_string_append(text, list->len > 0 ? "." : " nothing could be compared.");
    return g_string_free(text, false);
}

static void add_row(text_table *table, const char *const *cells) {
    for (size_t i = 0; i < COLUMNS; i++) {
        text_table_add(table, "%s", cells[i]);
    }
}

/* The worst news comes last, next to the prompt. */
void print_comparisons(const GArray *list, double threshold) {
    text_table *table = text_table_new(alignments);
    add_row(table, headings);
    for (change verdict = 0; verdict < CHANGE_KINDS; verdict++) {
        for (size_t i = 0; i < list->len; i++) {
            if (g_array_index(list, comparison, i).verdict == verdict) {
                g_auto(GStrv) cells = cells_of(&g_array_index(list, comparison, i));
                add_row(table, (const char *const *)cells);
            }
        }
    }
    g_autofree char *rows = text_table_finish(table), *summary = summary_of(list, threshold);
    printf("%s\n%s\n", rows, summary);
}

static void append_markdown_row(GString *markdown, const char *const *cells) {
    for (size_t i = 0; i < COLUMNS; i++) {
        g_string_append(markdown, "| ");
        markdown_append_text(markdown, cells[i]);
        g_string_append_c(markdown, ' ');
    }
    g_string_append(markdown, "|\n");
}

static void append_markdown_table(GString *markdown, const GArray *list, change best,
                                  change worst) {
    g_string_append_c(markdown, '\n');
    append_markdown_row(markdown, headings);
    for (size_t i = 0; i < COLUMNS; i++) {
        g_string_append(markdown, alignments[i] == 'r' ? "|--:" : "|---");
    }
    g_string_append(markdown, "|\n");
    for (change verdict = worst + 1; verdict-- > best;) {
        for (size_t i = 0; i < list->len; i++) {
            if (g_array_index(list, comparison, i).verdict == verdict) {
                g_auto(GStrv) cells = cells_of(&g_array_index(list, comparison, i));
                append_markdown_row(markdown, (const char *const *)cells);
            }
        }
    }
}

void write_comparisons_markdown(const GArray *list, double threshold, const char *path) {
    g_autofree char *summary = summary_of(list, threshold);
    g_autoptr(GString) markdown = g_string_new(NULL);
    g_string_printf(markdown, "## gridbench compare\n\n**%s**\n", summary);
    size_t same = count_verdicts(list, CHANGE_SAME);
    if (same < list->len) {
        append_markdown_table(markdown, list, CHANGE_FASTER, CHANGE_WRONG);
    }
    if (same > 0) {
        g_string_append_printf(markdown, "\n<details><summary>%zu same</summary>\n", same);
        append_markdown_table(markdown, list, CHANGE_SAME, CHANGE_SAME);
        g_string_append(markdown, "\n</details>\n");
    }
    write_file(path, span_of_string(markdown));
}

void write_comparisons_junit(const GArray *list, const char *path) {
    junit_suite *suite = junit_new("gridbench compare");
    for (size_t i = 0; i < list->len; i++) {
        const comparison *row = &g_array_index(list, comparison, i);
        g_auto(GStrv) cells = cells_of(row);
        g_autofree char *name = g_strjoin(" ", cells[SOLVER], cells[FAMILY], cells[SIZE], NULL);
        g_autofree char *message = row->ratio > 0
                                       ? g_strdup_printf("%s; new/old %s (%s)", cells[VERDICT],
                                                         cells[RATIO], cells[INTERVAL])
                                       : g_strdup(cells[VERDICT]);
        exit_status status = change_status(row->verdict);
        junit_add(suite, (junit_case){row->problem, name,
                                      status == EXIT_FINE      ? JUNIT_PASSED
                                      : status == EXIT_FINDING ? JUNIT_FAILED
                                                               : JUNIT_SKIPPED,
                                      message, NULL, 0});
    }
    junit_finish(suite, path);
}

static json_t *amount_if(bool known, double amount) {
    return known ? json_real(amount) : NULL;
}

static json_t *json_of(const comparison *row) {
    const double *times = row->nanoseconds;
    bool has_ratio = row->ratio > 0;
    /* clang-format off */
    return json_pack("{so so so sI sI so* so* so* so* so* ss so*}",
        "problem", json_from_text(row->problem),
        "solver", json_from_text(row->solver),
        "family", json_from_text(row->family),
        "rows", (json_int_t)row->rows,
        "cols", (json_int_t)row->cols,
        "old_ns", amount_if(times[OLD] > 0, times[OLD]),
        "new_ns", amount_if(times[NEW] > 0, times[NEW]),
        "ratio", amount_if(has_ratio, row->ratio),
        "low", amount_if(has_ratio, row->low),
        "high", amount_if(has_ratio, row->high),
        "verdict", change_name(row->verdict),
        "reason", *row->reason.text ? json_from_text(row->reason.text) : NULL);
    /* clang-format on */
}

void write_comparisons_result(const GArray *list, const options *options) {
    json_t *document = result_file_new(options), *rows = json_array();
    for (size_t i = 0; i < list->len; i++) {
        json_array_append_new(rows, json_of(&g_array_index(list, comparison, i)));
    }
    json_object_set_new(document, "comparisons", rows);
    result_file_save(document, options->out);
    json_decref(document);
}
