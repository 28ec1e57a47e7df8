/* Fuzzing campaigns and their failures. */
#include "bench/report/difference.h"
#include "bench/report/pivot.h"
#include "bench/report/printable.h"
#include "bench/report/sections.h"
#include "bench/report/shards.h"
#include "bench/report/units.h"
#include "solvers/base/grid.h"

static gb_span span_at(const json_t *failure, const char *key) {
    return (gb_span){text_at(failure, key), strlen(text_at(failure, key))};
}

/* The file does not say which dialect a program spoke, so `task` holds a guess. */
static gb_ruling read_outcome(const task *task, const gb_grid *input, gb_span text,
                              gb_text *storage, outcome *read) {
    gb_ruling ruling = task->problem->read_answer(task->problem, input, text, task->dialect,
                                                  storage, &read->reason);
    read->output = text;
    read->answer = ruling == GB_WRONG ? (gb_span){"", 0} : gb_text_span(storage);
    return ruling;
}

static sheet *draw_on_grid(task task, const gb_grid *input, const json_t *failure,
                           verdict verdict) {
    gb_text right = {0}, wrong = {0};
    outcome expected = {0}, actual = {.verdict = verdict};
    task.dialect.json = text_at(failure, "expected")[0] == '[';
    read_outcome(&task, input, span_at(failure, "expected"), &right, &expected);
    read_outcome(&task, input, span_at(failure, "actual"), &wrong, &actual);
    sheet *drawing = difference_sheet(&(difference){&task, input, &expected, &actual}, SIZE_MAX);
    gb_text_free(&right);
    gb_text_free(&wrong);
    return drawing;
}

static sheet *draw_failure(const task *task, const json_t *failure) {
    bool blanks = text_is(failure, "verdict", verdict_name(VERDICT_WRONG_WHITESPACE));
    gb_grid input = {0};
    gb_message why;
    if (!task || task->problem->read_input(task->problem, span_at(failure, "input"), task->dialect,
                                           &input, &why) != GB_OK) {
        return difference_sheet_of_texts(span_at(failure, "input"), span_at(failure, "expected"),
                                         span_at(failure, "actual"), blanks);
    }
    sheet *drawing =
        draw_on_grid(*task, &input, failure, blanks ? VERDICT_WRONG_WHITESPACE : VERDICT_CRASH);
    gb_grid_free(&input);
    return drawing;
}

static void add_code(page *page, const char *introduction, const char *code) {
    if (*code) {
        page_add_text(page, BLOCK_PARAGRAPH, introduction);
        page_add_text(page, BLOCK_CODE, code);
    }
}

static const char *name_failure(page *page, const json_t *failure) {
    return page_text(page, "%s: %s", text_at(failure, "solver"), text_at(failure, "verdict"));
}

static void add_failure(page *page, const task *task, const json_t *part) {
    const json_t *failure = json_object_get(part, "failure");
    const char *shard =
        json_object_get(part, "shard") ? page_text(page, " (shard %zu)", shard_number(part)) : "";
    page_add_text(page, BLOCK_HEADING, page_text(page, "%s%s", name_failure(page, failure), shard));
    if (*text_at(failure, "reason")) {
        page_add_notice(page, TONE_BAD, text_at(failure, "reason"));
    }
    if (flag_at(failure, "flaky")) {
        page_add_notice(page, TONE_WARNING, "Flaky: the same input does not always fail.");
    }
    page_add(page, (block){.kind = BLOCK_SHEET, .sheet = draw_failure(task, failure)});
    add_code(page, "Its standard error ended with:", text_at(failure, "errors"));
    add_code(page, page_text(page, "Found as %s. To replay it:", text_at(failure, "case")),
             text_at(failure, "replay"));
}

static char *name_tally(const json_t *tally) {
    return g_strdup(text_at(tally, "name"));
}

static page_cell count_cell(page *page, uint64_t count) {
    return (page_cell){.text = page_text(page, "%s", count_text(count).text), .numeric = true};
}

static void add_tallies(page *page, const campaign *campaign) {
    static const page_cell headings[] = {{.text = "Solver"},
                                         {.text = "Checked", .numeric = true},
                                         {.text = "Skipped", .numeric = true},
                                         {.text = ""}};
    json_auto_t *tallies = json_array();
    FOR_EACH_ENTRY(campaign->parts, part) {
        json_array_extend(tallies, json_object_get(part, "solvers"));
    }
    json_auto_t *solvers = group_entries(tallies, name_tally);
    page_table *table = page_add_headed_table(page, headings, GB_COUNT(headings), NULL);
    FOR_EACH_GROUP(solvers, solver) {
        uint64_t checked = 0, skipped = 0;
        const char *reason = "";
        FOR_EACH_ENTRY(json_object_get(solvers, solver), tally) {
            checked += count_at(tally, "checked");
            skipped += count_at(tally, "skipped");
            reason = *reason ? reason : text_at(tally, "skip_reason");
        }
        page_table_add(table, (page_cell){.text = page_text(page, "%s", solver)});
        page_table_add(table, count_cell(page, checked));
        page_table_add(table, count_cell(page, skipped));
        page_table_add(table, (page_cell){.text = reason});
    }
}

static const char *describe_shards(page *page, const campaign *campaign, const char *kind,
                                   const GString *numbers) {
    return numbers->len ? page_text(page, " %s shard%s: %s of %zu.", kind,
                                    strpbrk(numbers->str, ",-") ? "s" : "", numbers->str,
                                    campaign->shard_count)
                        : "";
}

/* Empty, or sentences with a space before each. */
static const char *describe_gaps(page *page, const campaign *campaign) {
    if (campaign->shard_count == 1) {
        return campaign->incomplete->len ? " Incomplete: it stopped before its end." : "";
    }
    return page_text(page, "%s%s", describe_shards(page, campaign, "Missing", campaign->missing),
                     describe_shards(page, campaign, "Incomplete", campaign->incomplete));
}

static const char *describe_extent(page *page, const campaign *campaign) {
    GString *text = g_string_new(count_text(campaign->cases).text);
    uint64_t planned = count_at(campaign->any_part, "planned");
    if (planned > campaign->cases) {
        g_string_append_printf(text, " of %s", count_text(planned).text);
    }
    g_string_append_printf(text, " cases in %s", time_text(campaign->seconds * 1e9).text);
    if (campaign->shard_count > 1) {
        g_string_append_printf(text, ", summed over %zu of %zu shards",
                               json_array_size(campaign->parts), campaign->shard_count);
    }
    return page_keep(page, g_string_free(text, false));
}

static double failure_index(const json_t *part) {
    return number_at(json_object_get(part, "failure"), "index");
}

/* Returns the first failure, or null. */
static const json_t *add_failures(page *page, sources *sources, const campaign *campaign) {
    const json_t *first = NULL;
    json_auto_t *in_order = sort_entries(campaign->parts, failure_index);
    FOR_EACH_ENTRY(in_order, part) {
        if (json_object_get(part, "failure")) {
            add_failure(page, sources_task(sources, part), part);
            first = first ? first : json_object_get(part, "failure");
        }
    }
    return first;
}

static bool add_campaign(page *page, sources *sources, const campaign *campaign) {
    const char *topic =
        page_text(page, "%s: fuzzing, seed %s", text_at(campaign->any_part, "problem"),
                  text_at(campaign->any_part, "seed"));
    const char *extent = describe_extent(page, campaign), *gaps = describe_gaps(page, campaign);
    page_add_text(page, BLOCK_SECTION, topic);
    page_add_text(page, BLOCK_PARAGRAPH,
                  page_text(page, "%s.%s%s", extent,
                            describe_shards(page, campaign, "Repeated", campaign->repeated),
                            campaign->repeated->len ? " One run of each is counted." : ""));
    if (*gaps) {
        page_add_notice(page, TONE_WARNING, gaps + 1);
        g_autofree char *printable = printable_copy(topic);
        note("%s.%s", printable, gaps);
    }
    add_tallies(page, campaign);
    const json_t *failure = add_failures(page, sources, campaign);
    tone unfailed = *gaps ? TONE_WARNING : TONE_GOOD;
    page_summarise(page, failure ? TONE_BAD : unfailed, topic,
                   page_text(page, "%s. %s.%s",
                             failure ? name_failure(page, failure) : "No failure", extent, gaps));
    return !*gaps;
}

bool add_campaigns(page *page, sources *sources) {
    g_autoptr(GArray) campaigns = merge_campaigns(sources);
    bool whole = true;
    for (size_t i = 0; i < campaigns->len; i++) {
        whole &= add_campaign(page, sources, &g_array_index(campaigns, campaign, i));
    }
    return whole;
}
