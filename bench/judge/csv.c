#include "bench/judge/scoreboard.h"
#include "bench/judge/standing.h"
#include "bench/report/printable.h"

#include <string.h>

/* An apostrophe keeps a spreadsheet from taking the text for a formula. Some split at semicolons.
 */
static void append_text(GString *text, const char *field, char end) {
    g_autoptr(GString) cell = g_string_new(NULL);
    append_printable(cell, (gb_span){field, strlen(field)}, false);
    char first = cell->str[strspn(cell->str, " ")];
    if (first && strchr("=+-@", first)) {
        g_string_prepend_c(cell, '\'');
    }
    const char *quote = strpbrk(cell->str, ",;\"") ? "\"" : "";
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_printf(text, "%s%s%s%c", quote, cell->str, quote, end);
}

static size_t group_columns(const test_set *set) {
    return set->group_count > 1 ? set->group_count : 0;
}

static void append_row(GString *text, const contest *contest, const entrant *entrant) {
    g_auto(standing) standing = standing_of(contest, entrant);
    append_text(text, entrant->name, ',');
    g_string_append_printf(text, "%g,%s,%zu,%zu,", standing.score, standing.verdict,
                           standing.passed, contest->set.count);
    for (size_t i = 0; i < group_columns(&contest->set); i++) {
        g_string_append_printf(text, "%g,", standing.group_points[i]);
    }
    g_string_append_printf(text, "%.3f,%zu,", standing.most.cpu_seconds, standing.most.peak_bytes);
    append_text(text, standing.failed_test, ',');
    append_text(text, standing.reason, '\n');
}

void write_score_csv(const contest *contest, GString *text) {
    g_string_append(text, "program,score,verdict,passed,tests,");
    for (size_t i = 0; i < group_columns(&contest->set); i++) {
        append_text(text, contest->set.groups[i].name, ',');
    }
    g_string_append(text, "cpu_seconds,peak_bytes,first_failure,reason\n");
    for (size_t i = 0; i < contest->entrant_count; i++) {
        append_row(text, contest, &contest->entrants[i]);
    }
}
