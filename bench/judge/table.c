#include "bench/judge/scoreboard.h"
#include "bench/judge/standing.h"
#include "bench/report/printable.h"

enum { COLUMN_GAP = 2, MOST_GROUP_COLUMNS = 12, TEXT_COLUMNS = 2, LONGEST_QUOTE = 160 };

static GB_PRINTF(2) void add_cell(GPtrArray *cells, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(cells, printable_copy(text));
}

static size_t group_columns(const test_set *set) {
    return set->group_count > 1 && set->group_count <= MOST_GROUP_COLUMNS ? set->group_count : 0;
}

static void add_headings(GPtrArray *cells, const test_set *set) {
    add_cell(cells, "program");
    add_cell(cells, "verdict");
    add_cell(cells, "score");
    for (size_t i = 0; i < group_columns(set); i++) {
        add_cell(cells, "%s", set->groups[i].name);
    }
    add_cell(cells, "passed");
    add_cell(cells, "most CPU");
    add_cell(cells, "most memory");
}

static void add_row(GPtrArray *cells, const test_set *set, const entrant *entrant,
                    const standing *standing) {
    add_cell(cells, "%s", entrant->name);
    add_cell(cells, "%s", standing->verdict);
    add_cell(cells, "%g", standing->score);
    for (size_t i = 0; i < group_columns(set); i++) {
        add_cell(cells, "%g/%.4g", standing->group_points[i], set->groups[i].points);
    }
    add_cell(cells, "%zu/%zu", standing->passed, set->count);
    if (standing->most.peak_bytes > 0) {
        add_cell(cells, "%.0f ms", standing->most.cpu_seconds * 1000);
        add_cell(cells, "%.1f MiB", (double)standing->most.peak_bytes / (1 << 20));
    } else {
        add_cell(cells, "-");
        add_cell(cells, "-");
    }
}

/* Words go to the left of their column, and numbers to the right. */
static void lay_out(const GPtrArray *cells, size_t columns, GString *text) {
    g_autofree size_t *widths = g_new0(size_t, columns);
    for (size_t i = 0; i < cells->len; i++) {
        widths[i % columns] = MAX(widths[i % columns], text_width(cells->pdata[i]));
    }
    for (size_t i = 0; i < cells->len; i++) {
        size_t column = i % columns;
        int spare = (int)(widths[column] - text_width(cells->pdata[i]));
        int before = column < TEXT_COLUMNS ? 0 : spare;
        bool last = column + 1 == columns;
        g_string_append_printf(text, "%*s%s%*s%s", before, "", (char *)cells->pdata[i],
                               last ? 0 : spare - before + COLUMN_GAP, "", last ? "\n" : "");
    }
}

/* The last line that names an error, since a stack trace may follow it; or else the last line. */
static void add_last_words(GString *failures, const char *errors) {
    g_auto(GStrv) lines = g_strsplit(errors, "\n", 0);
    const char *last = NULL;
    const char *last_error = NULL;
    for (char **line = lines; *line; line++) {
        last = g_strstrip(*line)[0] ? *line : last;
        if (g_regex_match_simple("error|exception|panic", *line, G_REGEX_CASELESS, 0)) {
            last_error = *line;
        }
    }
    if (last) {
        const char *chosen = last_error ? last_error : last;
        g_autofree char *start =
            g_utf8_substring(chosen, 0, MIN(g_utf8_strlen(chosen, -1), LONGEST_QUOTE));
        g_string_append_printf(failures, "    it said: %s\n", start);
    }
}

static void add_failure(GString *failures, const entrant *entrant, const standing *standing) {
    if (!entrant->solver) {
        g_string_append_printf(failures, "%s\n", standing->reason);
    } else if (standing->status != EXIT_FINE) {
        g_autofree char *test = printable_copy(standing->failed_test);
        g_string_append_printf(failures, "%s: %s on %s\n    %s\n", entrant->name, standing->verdict,
                               test, standing->reason);
        add_last_words(failures, standing->errors);
    }
}

void write_score_table(const contest *contest, GString *text) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) failures = g_string_new(NULL);
    add_headings(cells, &contest->set);
    size_t columns = cells->len;
    for (size_t i = 0; i < contest->entrant_count; i++) {
        g_auto(standing) standing = standing_of(contest, &contest->entrants[i]);
        add_row(cells, &contest->set, &contest->entrants[i], &standing);
        add_failure(failures, &contest->entrants[i], &standing);
    }
    lay_out(cells, columns, text);
    if (failures->len > 0) {
        g_string_append_printf(text, "\n%s", failures->str);
    }
    if (contest->task->policy.scoring_remark) {
        g_string_append_printf(text, "\n%s\n", contest->task->policy.scoring_remark);
    }
}
