#include "bench/judge/scoreboard.h"
#include "bench/judge/standing.h"
#include "bench/report/printable.h"
#include "bench/report/text_table.h"
#include "bench/report/units.h"

enum { MOST_GROUP_COLUMNS = 12, LONGEST_QUOTE = 160 };

static size_t group_columns(const test_set *set) {
    return set->group_count > 1 && set->group_count <= MOST_GROUP_COLUMNS ? set->group_count : 0;
}

static text_table *headed_table(const test_set *set) {
    g_autofree char *groups = g_strnfill(group_columns(set), 'r');
    g_autofree char *alignments = g_strconcat("llr", groups, "rrr", NULL);
    text_table *table = text_table_new(alignments);
    text_table_add(table, "program");
    text_table_add(table, "verdict");
    text_table_add(table, "score");
    for (size_t i = 0; i < group_columns(set); i++) {
        text_table_add(table, "%s", set->groups[i].name);
    }
    text_table_add(table, "passed");
    text_table_add(table, "most CPU");
    text_table_add(table, "most memory");
    return table;
}

static void add_row(text_table *table, const test_set *set, const entrant *entrant,
                    const standing *standing) {
    text_table_add(table, "%s", entrant->name);
    text_table_add(table, "%s", standing->verdict);
    text_table_add(table, "%g", standing->score);
    for (size_t i = 0; i < group_columns(set); i++) {
        text_table_add(table, "%g/%.4g", standing->group_points[i], set->groups[i].points);
    }
    text_table_add(table, "%zu/%zu", standing->passed, set->count);
    if (standing->most.peak_bytes > 0) {
        text_table_add(table, "%.0f ms", standing->most.cpu_seconds * 1000);
        text_table_add(table, "%s", bytes_text((double)standing->most.peak_bytes).text);
    } else {
        text_table_add(table, "-");
        text_table_add(table, "-");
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
    g_autoptr(GString) failures = g_string_new(NULL);
    text_table *table = headed_table(&contest->set);
    for (size_t i = 0; i < contest->entrant_count; i++) {
        g_auto(standing) standing = standing_of(contest, &contest->entrants[i]);
        add_row(table, &contest->set, &contest->entrants[i], &standing);
        add_failure(failures, &contest->entrants[i], &standing);
    }
    g_autofree char *scores = text_table_finish(table);
    g_string_append(text, scores);
    if (failures->len > 0) {
        g_string_append_printf(text, "\n%s", failures->str);
    }
    if (contest->task->policy.scoring_remark) {
        g_string_append_printf(text, "\n%s\n", contest->task->policy.scoring_remark);
    }
}
