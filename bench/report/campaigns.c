/* Fuzzing campaigns and their failures. */
#include "bench/report/pivot.h"
#include "bench/report/printable.h"
#include "bench/report/recorded_failure.h"
#include "bench/report/sections.h"
#include "bench/report/shards.h"
#include "bench/report/units.h"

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
    page_add(page, (block){.kind = BLOCK_SHEET, .sheet = recorded_failure_sheet(task, failure)});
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

/* A reason reads "12 too hard; 3 over its budget", with counts that hold for one shard. */
static void count_causes(json_t *causes, const char *reason) {
    g_auto(GStrv) clauses = g_strsplit(reason, "; ", 0);
    for (char **clause = clauses; *clause; clause++) {
        char *cause = NULL;
        uint64_t sum = g_ascii_strtoull(*clause, &cause, 10);
        sum += count_at(causes, cause);
        json_object_set_new(causes, cause, json_integer((json_int_t)sum));
    }
}

static char *list_causes(json_t *causes) {
    GString *text = g_string_new(NULL);
    FOR_EACH_GROUP(causes, cause) {
        uint64_t count = count_at(causes, cause);
        g_string_append_printf(text, "%s%s%s", text->len ? "; " : "",
                               count ? count_text(count).text : "", cause);
    }
    return g_string_free(text, false);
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
        json_auto_t *causes = json_object();
        FOR_EACH_ENTRY(json_object_get(solvers, solver), tally) {
            checked += count_at(tally, "checked");
            skipped += count_at(tally, "skipped");
            count_causes(causes, text_at(tally, "skip_reason"));
        }
        page_table_add(table, (page_cell){.text = page_text(page, "%s", solver)});
        page_table_add(table, count_cell(page, checked));
        page_table_add(table, count_cell(page, skipped));
        page_table_add(table, (page_cell){.text = page_keep(page, list_causes(causes))});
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

static const char *name_campaign(page *page, const json_t *part) {
    const json_t *solvers = json_object_get(part, "solvers");
    const char *tested =
        json_array_size(solvers) == 1 ? text_at(json_array_get(solvers, 0), "name") : "";
    return page_text(page, "%s: fuzzing%s%s, seed %s", text_at(part, "problem"), *tested ? " " : "",
                     tested, text_at(part, "seed"));
}

static bool add_campaign(page *page, sources *sources, const campaign *campaign) {
    const char *topic = name_campaign(page, campaign->any_part);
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
