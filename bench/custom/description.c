#include "bench/custom/description.h"

#include "bench/cli/nearest.h"
#include "bench/cli/values.h"
#include "solvers/base/grid.h"

enum { USUAL_MOST_CASES = 10, LONGEST_NAME = 40 };

static bool is_one_of(const entry *entry, const char *pattern) {
    g_autofree char *whole = g_strdup_printf("^(%s)$", pattern);
    return g_regex_match_simple(whole, entry->value, G_REGEX_CASELESS, 0);
}

static bool refuse_value(const entry *entry, const char *expected, gb_message *why) {
    return refuse_entry(entry, why, "%s must be %s, not '%s'", entry->key, expected, entry->value);
}

static bool refuse_key(const entry *entry, const char *const *known, gb_message *why) {
    if (strpbrk(entry->key, "<>,")) {
        return refuse_entry(entry, why, "give each range a line, as in 'rows = 1..1000'");
    }
    const char *nearest = nearest_name(entry->key, known);
    if (nearest) {
        return refuse_entry(entry, why, "unknown key '%s'; did you mean '%s'?", entry->key,
                            nearest);
    }
    g_autoptr(GString) keys = g_string_new(fixed_keys[0]);
    for (const char *const *key = fixed_keys + 1; *key; key++) {
        g_string_append_printf(keys, ", %s", *key);
    }
    return refuse_entry(entry, why, "'%s' is neither a number of the header nor a key (%s)",
                        entry->key, keys->str);
}

/* Comes first, as a mistyped key would otherwise be reported as a missing one. */
static bool check_keys(description *description, gb_message *why) {
    const entry *header = find_entry(description->entries, "header");
    g_auto(GStrv) words = split_words(header ? header->value : "", " ,/");
    g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *key = fixed_keys; *key; key++) {
        g_ptr_array_add(known, g_strdup(*key));
    }
    for (char **word = words; *word; word++) {
        g_ptr_array_add(known, usual_name(*word));
    }
    g_ptr_array_add(known, NULL);
    for (size_t i = 0; i < description->entries->len; i++) {
        const entry *entry = description->entries->pdata[i];
        const char *const *names = (const char *const *)known->pdata;
        if (!g_strv_contains(names, entry->key) && (header || nearest_name(entry->key, names))) {
            return refuse_key(entry, names, why);
        }
    }
    return true;
}

static bool describe_separator(description *description, gb_message *why) {
    const entry *given = find_entry(description->entries, "separator");
    if (!given || is_one_of(given, "none|no|packed") || strcmp(given->written, "") == 0) {
        return true;
    }
    description->separator = (char)(is_one_of(given, "spaces?|blanks?| ") ? ' '
                                    : is_one_of(given, "commas?|,")       ? ','
                                    : is_one_of(given, "tabs?")           ? '\t'
                                                                          : '\0');
    return description->separator || refuse_value(given, "none, space, comma or tab", why);
}

static bool describe_border(description *description, gb_message *why) {
    const entry *given = find_entry(description->entries, "border");
    if (!given || is_one_of(given, "no|false|none|off|0")) {
        return true;
    }
    description->rules.domain.border = 1;
    if (!is_one_of(given, "yes|true|walls?|walled|on|1")) {
        return refuse_value(given, "yes or no", why);
    }
    return description->rules.walls.count > 0 ||
           refuse_entry(given, why, "a border needs a wall: add 'walls = #', or the like");
}

static bool describe_cases(description *description, gb_message *why) {
    const entry *given = find_entry(description->entries, "cases");
    if (!given || is_one_of(given, "one|single|1")) {
        description->cases = ONE_CASE;
    } else if (is_one_of(given, "counted|count")) {
        description->cases = COUNTED;
    } else if (is_one_of(given, "((until|ended by) +)?(the )?(end of file|eof)")) {
        description->cases = UNTIL_END_OF_FILE;
    } else if (is_one_of(given, "((until|ended by) +)?(0|-\\d+)( -?\\d+)*")) {
        description->cases = UNTIL_END_LINE;
        description->end_line = strpbrk(given->value, "-0");
    } else {
        return refuse_value(given, "one, counted, 'until 0 0' or 'until end of file'", why);
    }
    return description->cases == ONE_CASE || description->field_count > 0 ||
           has_fixed_size(description) ||
           refuse_entry(given, why, "several cases need a header, or one fixed size");
}

static bool describe_most_cases(description *description, gb_message *why) {
    const entry *given = find_entry(description->entries, "most-cases");
    optional_count most = {description->cases == ONE_CASE ? 1 : USUAL_MOST_CASES, false};
    if (given && description->cases == ONE_CASE) {
        return refuse_entry(given, why,
                            "an input has one case: add 'cases = counted', or the like");
    }
    if (given && (read_count(given->value, &most) || most.value < 1 || most.value > INT_MAX)) {
        return refuse_value(given, "a whole number from 1 up", why);
    }
    description->rules.most_grids = most.value;
    description->stated_most_cases = given ? most.value : 0;
    return true;
}

static bool describe_limits(description *description, gb_message *why) {
    const entry *time = find_entry(description->entries, "time-limit");
    const entry *memory = find_entry(description->entries, "memory-limit");
    optional_seconds seconds = {0};
    if (time && (read_seconds(time->value, &seconds) || seconds.value <= 0)) {
        return refuse_value(time, "a time such as 2s or 500ms", why);
    }
    description->time_limit = seconds.value;
    return !memory || !read_bytes(memory->value, &description->memory_limit) ||
           refuse_value(memory, "a size such as 256M", why);
}

static bool describe_programs(description *description, gb_message *why) {
    description->reference = find_entry(description->entries, "reference");
    description->checker = find_entry(description->entries, "checker");
    if (description->checker && is_one_of(description->checker, "none")) {
        description->checker = NULL;
    }
    const entry *programs[] = {description->reference, description->checker};
    for (size_t i = 0; i < GB_COUNT(programs); i++) {
        if (programs[i] && !*programs[i]->value) {
            return refuse_value(programs[i], "a source file, an executable or a command", why);
        }
    }
    return true;
}

static bool check_room(description *description, gb_message *why) {
    const gen_rules *rules = &description->rules;
    const gb_grid largest = {.rows = rules->domain.most_rows, .cols = rules->domain.most_cols};
    size_t margin = 2 * rules->domain.border;
    if ((largest.rows - margin) * (largest.cols - margin) < rules->markers.count) {
        return refuse_entry(find_entry(description->entries, "markers"), why,
                            "the largest grid has no room for these markers");
    }
    for (size_t i = 0; i < rules->domain.number_count; i++) {
        gen_number *number = &description->rules.domain.numbers[i];
        number->most = gen_number_ceiling(rules, i, &largest);
        if (number->most < number->least) {
            return refuse_entry(find_entry(description->entries, number->name), why,
                                "the range of %s is empty even in the largest grid", number->name);
        }
    }
    return true;
}

/* The name starts a case ID, so it keeps to what a shell needs no quotes for. */
static char *plain_name(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *ascii = g_str_to_ascii(valid, "C");
    g_strcanon(ascii, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-');
    const char *start = ascii + strspn(ascii, "-");
    return g_strndup(*start ? start : "problem", LONGEST_NAME);
}

description *description_parse(gb_span text, const char *default_name, gb_message *why) {
    static bool (*const steps[])(description *, gb_message *) = {
        check_keys,     describe_separator,  describe_symbols, describe_border,   describe_header,
        describe_cases, describe_most_cases, describe_limits,  describe_programs, check_room};
    description *made = g_new0(description, 1);
    made->entries = read_entries(text, why);
    for (size_t i = 0; i < GB_COUNT(steps); i++) {
        if (!made->entries || !steps[i](made, why)) {
            description_free(made);
            return NULL;
        }
    }
    const entry *name = find_entry(made->entries, "name");
    const entry *summary = find_entry(made->entries, "summary");
    made->name = plain_name(name ? name->value : default_name);
    made->summary = summary ? summary->value : "a problem of your own";
    made->rules.domain.name = made->name;
    gen_complete_rules(&made->rules);
    return made;
}

void description_free(description *description) {
    g_clear_pointer(&description->entries, g_ptr_array_unref);
    g_free(description->name);
    g_free(description);
}
