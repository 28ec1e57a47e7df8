#include "bench/results/layout.h"

#include "bench/results/fields.h"

#include <glib.h>
#include <stdint.h>

typedef struct value_kind {
    bool (*accepts)(const json_t *value);
    const char *description;
} value_kind;

typedef struct key_rule {
    const char *keys; /* with spaces between them */
    const value_kind *kind;
    bool required;
} key_rule;

static bool is_text(const json_t *value) {
    return json_is_string(value);
}

static bool is_flag(const json_t *value) {
    return json_is_boolean(value);
}

static bool is_object(const json_t *value) {
    return json_is_object(value);
}

static bool is_count(const json_t *value) {
    return json_is_integer(value) && json_integer_value(value) >= 0;
}

static bool is_size(const json_t *value) {
    return is_count(value) && json_integer_value(value) <= INT32_MAX;
}

static bool is_ordinal(const json_t *value) {
    return is_count(value) && json_integer_value(value) >= 1 &&
           json_integer_value(value) <= UINT16_MAX;
}

static bool is_amount(const json_t *value) {
    return json_is_number(value) && json_number_value(value) >= 0;
}

static bool is_time(const json_t *value) {
    return json_number_value(value) > 0;
}

static bool is_array_of(const json_t *array, bool (*accepts)(const json_t *)) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!accepts(json_array_get(array, i))) {
            return false;
        }
    }
    return json_is_array(array);
}

static bool are_texts(const json_t *value) {
    return is_array_of(value, is_text);
}

static bool are_times(const json_t *value) {
    return is_array_of(value, is_time);
}

static bool are_objects(const json_t *value) {
    return is_array_of(value, is_object);
}

static const value_kind a_text = {is_text, "a string"}, a_flag = {is_flag, "true or false"},
                        an_object = {is_object, "an object"},
                        a_count = {is_count, "a whole number"}, a_size = {is_size, "a size"},
                        an_ordinal = {is_ordinal, "a number from 1 to 65535"},
                        an_amount = {is_amount, "a number that is not negative"},
                        a_time = {is_time, "a time above 0"},
                        texts = {are_texts, "an array of strings"},
                        times = {are_times, "an array of times above 0"},
                        objects = {are_objects, "an array of objects"};

/* clang-format off */
static const key_rule document_rules[] = {
    {"version", &an_ordinal, true},
    {"context", &an_object, true},
    {"benchmarks comparisons campaigns", &objects, false},
    {"worst", &an_object, false},
    {0}};
static const key_rule context_rules[] = {
    {"date gridbench commit compiler flags command", &a_text, true},
    {"machine", &an_object, true},
    {0}};
static const key_rule machine_rules[] = {
    {"cpu architecture cpu_level system", &a_text, true},
    {"cores", &an_ordinal, true},
    {0}};
static const key_rule benchmark_rules[] = {
    {"problem solver family role mode verdict", &a_text, true},
    {"rows cols", &a_size, true},
    {"threads", &an_ordinal, true},
    {"cases", &texts, true},
    {"problem_file reason series clock", &a_text, false},
    {"samples_ns", &times, false},
    {"median_ns", &a_time, false},
    {"spread cells_per_second speedup", &an_amount, false},
    {"work peak_bytes", &a_count, false},
    {0}};
static const key_rule worst_rules[] = {
    {"case growth", &a_text, true},
    {"edits", &a_count, true},
    {"at_least", &a_flag, true},
    {"cpu_ns peak_bytes ratio_to_noise", &an_amount, false},
    {0}};

static const key_rule comparison_rules[] = {
    {"problem solver family verdict", &a_text, true},
    {"rows cols", &a_size, true},
    {"reason", &a_text, false},
    {"old_ns new_ns ratio low high", &an_amount, false},
    {0}};
static const key_rule campaign_rules[] = {
    {"problem seed", &a_text, true},
    {"planned cases", &a_count, true},
    {"seconds", &an_amount, true},
    {"complete", &a_flag, true},
    {"solvers", &objects, true},
    {"problem_file", &a_text, false},
    {"shard failure", &an_object, false},
    {0}};
static const key_rule shard_rules[] = {
    {"number count", &an_ordinal, true},
    {0}};
static const key_rule tally_rules[] = {
    {"name", &a_text, true},
    {"checked skipped", &a_count, true},
    {"skip_reason", &a_text, false},
    {0}};
static const key_rule failure_rules[] = {
    {"solver verdict", &a_text, true},
    {"reason case replay input expected actual errors", &a_text, false},
    {"rows cols", &a_size, false},
    {"index", &a_count, false},
    {"flaky", &a_flag, false},
    {0}};
/* clang-format on */

/* An absent object passes: its parent's rules say whether it is required. */
static bool check_keys(const json_t *object, const key_rule *rules, gb_message *why) {
    for (; object && rules->keys; rules++) {
        g_auto(GStrv) keys = g_strsplit(rules->keys, " ", 0);
        for (char **key = keys; *key; key++) {
            const json_t *value = json_object_get(object, *key);
            if (value ? !rules->kind->accepts(value) : rules->required) {
                gb_message_set(why, "\"%s\" is %s%s", *key, value ? "not " : "missing",
                               value ? rules->kind->description : "");
                return false;
            }
        }
    }
    return true;
}

static bool require(bool holds, const char *otherwise, gb_message *why) {
    if (!holds) {
        gb_message_set(why, "%s", otherwise);
    }
    return holds;
}

static bool check_benchmark(const json_t *entry, gb_message *why) {
    if (!check_keys(entry, benchmark_rules, why)) {
        return false;
    }
    bool accepted = has_verdict(entry, VERDICT_ACCEPTED);
    bool timed = json_object_get(entry, "median_ns");
    bool sampled = json_array_size(json_object_get(entry, "samples_ns")) > 0;
    return require(timed == sampled, "a median and its samples go together", why) &&
           require(accepted || !timed, "it has a time but was not accepted", why) &&
           require(!accepted || timed || json_object_get(entry, "work"),
                   "it was accepted but has no measurement", why);
}

static bool check_comparison(const json_t *entry, gb_message *why) {
    return check_keys(entry, comparison_rules, why);
}

static bool check_campaign(const json_t *entry, gb_message *why) {
    const json_t *part = json_object_get(entry, "shard");
    const json_t *tallies = json_object_get(entry, "solvers");
    bool valid =
        check_keys(entry, campaign_rules, why) && check_keys(part, shard_rules, why) &&
        check_keys(json_object_get(entry, "failure"), failure_rules, why) &&
        require(json_object_get(entry, "plan"), "\"plan\" is missing", why) &&
        require(integer_at(part, "number") <= integer_at(part, "count"), "no such shard", why);
    for (size_t i = 0; valid && i < json_array_size(tallies); i++) {
        valid = check_keys(json_array_get(tallies, i), tally_rules, why);
    }
    return valid;
}

static bool check_section(const json_t *document, const char *name,
                          bool (*check_entry)(const json_t *, gb_message *), gb_message *why) {
    const json_t *entries = json_object_get(document, name);
    for (size_t i = 0; i < json_array_size(entries); i++) {
        gb_message cause;
        if (!check_entry(json_array_get(entries, i), &cause)) {
            gb_message_set(why, "entry %zu of \"%s\": %s", i + 1, name, cause.text);
            return false;
        }
    }
    return true;
}

static bool check_benchmarks_differ(const json_t *entries, gb_message *why) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        char *name = g_strdup_printf("%s, %s, %s, %lldx%lld, threads %lld",
                                     text_at(entry, "problem"), text_at(entry, "solver"),
                                     text_at(entry, "family"), integer_at(entry, "rows"),
                                     integer_at(entry, "cols"), integer_at(entry, "threads"));
        if (!g_hash_table_add(seen, name)) {
            gb_message_set(why, "a benchmark appears twice: %s", name);
            return false;
        }
    }
    return true;
}

bool check_layout(const json_t *document, gb_message *why) {
    const json_t *context = json_object_get(document, "context");
    const json_t *benchmarks = json_object_get(document, "benchmarks");
    bool has_results = benchmarks || json_object_get(document, "comparisons") ||
                       json_object_get(document, "campaigns");
    return check_keys(document, document_rules, why) && check_keys(context, context_rules, why) &&
           check_keys(json_object_get(context, "machine"), machine_rules, why) &&
           check_keys(json_object_get(document, "worst"), worst_rules, why) &&
           require(has_results, "it holds no results", why) &&
           check_section(document, "benchmarks", check_benchmark, why) &&
           check_section(document, "comparisons", check_comparison, why) &&
           check_section(document, "campaigns", check_campaign, why) &&
           check_benchmarks_differ(benchmarks, why);
}
