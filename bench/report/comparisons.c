/* Before and after. */
#include "bench/report/pivot.h"
#include "bench/report/sections.h"
#include "bench/report/units.h"

enum { MOST_CHARTED_FILES = 4 };

/* A greater ratio reads badly in per cent, and would squash the rest of a linear chart. */
#define LARGE_RATIO 3

typedef struct verdict_look {
    const char *verdict;
    tone tone;
    size_t colour;
} verdict_look;

static verdict_look look_of(const json_t *comparison) {
    static const verdict_look looks[] = {
        {"same", TONE_PLAIN, GREY}, {"new", TONE_PLAIN, GREY}, {"faster", TONE_GOOD, GREEN},
        {"slower", TONE_BAD, RED},  {"wrong", TONE_BAD, RED},  {"missing", TONE_BAD, RED},
    };
    for (size_t i = 0; i < GB_COUNT(looks); i++) {
        if (text_is(comparison, "verdict", looks[i].verdict)) {
            return looks[i];
        }
    }
    return (verdict_look){text_at(comparison, "verdict"), TONE_WARNING, AMBER};
}

static double percent_at(const json_t *comparison, const char *key) {
    return 100 * (number_at(comparison, key) - 1);
}

static bool has_interval(const json_t *comparison) {
    return number_at(comparison, "ratio") > 0 && number_at(comparison, "high") > 0;
}

static page_cell time_cell(page *page, double nanoseconds) {
    const char *text = nanoseconds > 0 ? page_text(page, "%s", time_text(nanoseconds).text) : "";
    return (page_cell){.text = text, .numeric = true};
}

static const char *change_text(page *page, const json_t *comparison, const char *key) {
    return number_at(comparison, "ratio") > LARGE_RATIO
               ? page_text(page, "%s×", figure_text(number_at(comparison, key)).text)
               : page_text(page, "%+.1f%%", percent_at(comparison, key));
}

static page_cell change_cell(page *page, const json_t *comparison) {
    page_cell cell = {.text = "", .numeric = true};
    if (number_at(comparison, "ratio") > 0) {
        cell.text = change_text(page, comparison, "ratio");
    }
    if (has_interval(comparison)) {
        cell.detail = page_text(page, "%s to %s", change_text(page, comparison, "low"),
                                change_text(page, comparison, "high"));
    }
    return cell;
}

static void add_table(page *page, const json_t *comparisons) {
    static const page_cell headings[] = {
        {.text = "Benchmark"},
        {.text = "Verdict"},
        {.text = "Change in time", .detail = "confidence interval", .numeric = true},
        {.text = "Before", .numeric = true},
        {.text = "After", .numeric = true},
    };
    page_table *table = page_add_headed_table(page, headings, GB_COUNT(headings), NULL);
    FOR_EACH_ENTRY(comparisons, entry) {
        page_table_add(table, (page_cell){.text = text_at(entry, "solver"),
                                          .detail = page_keep(page, name_input(entry))});
        page_table_add(table, (page_cell){.text = text_at(entry, "verdict"),
                                          .detail = text_at(entry, "reason"),
                                          .tone = look_of(entry).tone});
        page_table_add(table, change_cell(page, entry));
        page_table_add(table, time_cell(page, number_at(entry, "old_ns")));
        page_table_add(table, time_cell(page, number_at(entry, "new_ns")));
    }
}

static void add_chart(page *page, const char *problem, const char *solver,
                      const json_t *comparisons) {
    g_autofree char *size = common_size(comparisons);
    bool large = false;
    FOR_EACH_ENTRY(comparisons, entry) {
        large |= number_at(entry, "high") > LARGE_RATIO;
    }
    double (*x_at)(const json_t *, const char *) = large ? number_at : percent_at;
    axis x = large ? (axis){AXIS_AMOUNT, "new time over old (log scale; left is faster)"}
                   : (axis){AXIS_CHANGE, "change in time (left is faster)"};
    chart *chart = chart_new("compare",
                             g_strdup_printf("%s: %s, before and after%s%s", problem, solver,
                                             size ? " at " : "", size ? size : ""),
                             x, (axis){AXIS_ROWS, ""});
    FOR_EACH_ENTRY(comparisons, entry) {
        if (has_interval(entry)) {
            g_autofree char *input = name_input(entry);
            chart_point point = {x_at(entry, "ratio"),
                                 chart_add_row(chart, size ? text_at(entry, "family") : input),
                                 x_at(entry, "low"), x_at(entry, "high")};
            verdict_look look = look_of(entry);
            chart_add_point(chart, look.verdict, SERIES_INTERVALS, look.colour, point);
        }
    }
    page_add(page, (block){.kind = BLOCK_CHART, .chart = chart});
}

static char *name_verdict(const json_t *comparison) {
    return g_strdup(text_at(comparison, "verdict"));
}

static void summarise(page *page, const char *topic, const json_t *comparisons) {
    json_auto_t *verdicts = group_entries(comparisons, name_verdict);
    GString *text = g_string_new(NULL);
    tone gravest = TONE_PLAIN;
    FOR_EACH_GROUP(verdicts, verdict) {
        g_string_append_printf(text, "%s%zu %s", text->len ? ", " : "",
                               json_array_size(json_object_get(verdicts, verdict)), verdict);
        tone own = look_of(first_in_group(verdicts, verdict)).tone;
        gravest = MAX(gravest, own);
    }
    g_string_append_c(text, '.');
    page_summarise(page, gravest, topic, page_keep(page, g_string_free(text, false)));
}

static void add_section(page *page, const source *file, const char *problem,
                        const json_t *comparisons, bool charted) {
    const char *topic = page_text(page, "%s: before and after (%s)", problem, file->path);
    page_add_text(page, BLOCK_SECTION, topic);
    summarise(page, topic, comparisons);
    page_add_text(page, BLOCK_CODE, text_at(file->context, "command"));
    page_add_text(page, BLOCK_PARAGRAPH,
                  "Before and after are medians. The change is estimated from all of the samples, "
                  "so it need not be their ratio.");
    json_auto_t *solvers = group_entries(charted ? comparisons : NULL, name_solver);
    FOR_EACH_GROUP(solvers, solver) {
        add_chart(page, problem, solver, json_object_get(solvers, solver));
    }
    add_table(page, comparisons);
}

void add_comparisons(page *page, const sources *sources) {
    size_t shown = 0;
    for (const source *file = sources->files; file < sources->files + sources->count; file++) {
        json_auto_t *problems =
            group_entries(json_object_get(file->document, "comparisons"), name_problem);
        FOR_EACH_GROUP(problems, problem) {
            add_section(page, file, problem, json_object_get(problems, problem),
                        shown < MOST_CHARTED_FILES);
        }
        shown += json_object_size(problems) > 0;
    }
}
