/* What `worst` found. Its costs are CPU time or memory, so they share no table with `bench`. */
#include "bench/report/pivot.h"
#include "bench/report/sections.h"
#include "bench/report/units.h"

static const char *describe_cost(page *page, const json_t *worst) {
    bool of_memory = json_object_get(worst, "peak_bytes");
    short_text cost = of_memory ? bytes_text(number_at(worst, "peak_bytes"))
                                : time_text(number_at(worst, "cpu_ns"));
    const char *over = flag_at(worst, "at_least") ? "over " : "";
    const char *ratio = json_object_get(worst, "ratio_to_noise")
                            ? page_text(page, " Against uniform noise: %s%s×.", over,
                                        figure_text(number_at(worst, "ratio_to_noise")).text)
                            : "";
    return page_text(page, "%s: %s%s.%s Growth: %s.", of_memory ? "Peak memory" : "CPU time", over,
                     cost.text, ratio, text_at(worst, "growth"));
}

static void add_table(const timings *timings, const json_t *worst) {
    static const page_cell headings[] = {
        {.text = "Input"}, {.text = "Cost", .numeric = true}, {.text = "Case"}};
    page *page = timings->page;
    page_table *table = page_add_headed_table(page, headings, GB_COUNT(headings), NULL);
    FOR_EACH_ENTRY(timings->entries, entry) {
        const char *id = json_string_value(json_array_get(json_object_get(entry, "cases"), 0));
        json_int_t edits = text_is(entry, "family", "worst") ? integer_at(worst, "edits") : 0;
        page_cell cost = benchmark_cell(page, entry);
        cost.text = has_verdict(entry, VERDICT_SKIPPED) ? "unfinished" : cost.text;
        cost.detail = text_at(entry, "reason");
        page_table_add(table, family_cell(timings, entry));
        page_table_add(table, cost);
        page_table_add(table,
                       (page_cell){.text = id ? id : "",
                                   .detail = edits ? page_text(page, "edits: %lld", edits) : NULL});
    }
}

void add_worst_case(const timings *timings, const char *topic, const json_t *worst) {
    page *page = timings->page;
    const char *finding = worst
                              ? describe_cost(page, worst)
                              : page_text(page, "The search ended at a failure: %s.",
                                          text_at(json_array_get(timings->entries, 0), "verdict"));
    page_summarise(page, worst ? TONE_PLAIN : TONE_BAD, topic, finding);
    page_add_text(page, BLOCK_PARAGRAPH, finding);
    add_table(timings, worst);
    if (!json_object_get(worst, "peak_bytes")) {
        add_size_charts(timings);
    }
}
