/* The `header` key, and the ranges of the numbers that it names. */
#include "bench/custom/description.h"
#include "bench/custom/range.h"

#include <string.h>

enum { LONGEST_NUMBER_NAME = 24 };

static bool states_side(const description *description, size_t meaning) {
    for (size_t i = 0; i < description->field_count; i++) {
        if (description->header[i].meaning == meaning ||
            description->header[i].meaning == FIELD_SIDE) {
            return true;
        }
    }
    return false;
}

static bool refuse_sizeless(const entry *header, gb_message *why) {
    return refuse_entry(header, why,
                        "the header must say which numbers are the size: write 'rows cols', "
                        "'cols rows' or, for a square, 'size', among any others");
}

/* A side that a header leaves out is fixed. For one that it states, a lone number may well have
 * been meant as the most. */
static bool check_side(const description *description, size_t meaning, const entry *given,
                       range sides, gb_message *why) {
    if (!states_side(description, meaning)) {
        return description->field_count == 0 || sides.least == sides.most ||
               refuse_sizeless(find_entry(description->entries, "header"), why);
    }
    return sides.most == 1 || given->value[strspn(given->value, G_CSET_DIGITS)] ||
           refuse_entry(given, why, "write %s = 1..%d for at most %d, or %d..%d for exactly that",
                        given->key, sides.most, sides.most, sides.most, sides.most);
}

static bool read_side(const description *description, size_t meaning, size_t *least, size_t *most,
                      gb_message *why) {
    const char *key = meaning == FIELD_ROWS ? "rows" : "cols";
    const entry *own = find_entry(description->entries, key);
    const entry *shared = find_entry(description->entries, "size");
    if (own && description->rules.domain.square_text) {
        return refuse_entry(own, why, "the header has one size: set size, not %s", key);
    }
    const entry *given = own ? own : shared;
    if (!given) {
        return refuse_entry(find_entry(description->entries, "header"), why,
                            "the limits are missing: add a line such as '%s = 1..1000'",
                            description->rules.domain.square_text ? "size" : key);
    }
    range sides;
    if (!read_range(given, given->value, &sides, why) ||
        !check_side(description, meaning, given, sides, why)) {
        return false;
    }
    *least = (size_t)sides.least;
    *most = (size_t)sides.most;
    int smallest = description->rules.domain.border ? 3 : 1;
    return (sides.least >= 1 && sides.most >= smallest && sides.most <= GB_MAX_SIDE) ||
           refuse_entry(given, why, "%s must lie within 1..%d%s", given->key, GB_MAX_SIDE,
                        description->rules.domain.border ? ", and reach 3 to hold a border" : "");
}

static bool is_free_name(const char *name) {
    return g_regex_match_simple("^[a-z][a-z0-9-]*$", name, 0, 0) &&
           strlen(name) <= LONGEST_NUMBER_NAME && !g_strv_contains(fixed_keys, name) &&
           !g_strv_contains((const char *[]){"density", "orientation", NULL}, name);
}

static bool add_number(description *description, const entry *header, const char *name,
                       gb_message *why) {
    gen_domain *domain = &description->rules.domain;
    const entry *limits = find_entry(description->entries, name);
    range values;
    if (!is_free_name(name)) {
        return refuse_entry(header, why, "'%s' cannot be the name of a number", name);
    }
    if (!limits) {
        return refuse_entry(header, why, "%s has no range: add a line such as '%s = 1..100'", name,
                            name);
    }
    if (domain->number_count == GB_GRID_NUMBERS) {
        return refuse_entry(header, why, "a header has at most %d numbers besides the size",
                            GB_GRID_NUMBERS);
    }
    if (!read_range(limits, limits->value, &values, why)) {
        return false;
    }
    description->rules.caps[domain->number_count] = values.cap;
    domain->numbers[domain->number_count++] =
        (gen_number){limits->key, values.least, values.most, values.most};
    return true;
}

static bool add_field(description *description, const entry *header, const char *name,
                      gb_message *why) {
    size_t meaning = strcmp(name, "rows") == 0   ? FIELD_ROWS
                     : strcmp(name, "cols") == 0 ? FIELD_COLS
                     : strcmp(name, "size") == 0 ? FIELD_SIDE
                                                 : description->rules.domain.number_count;
    bool is_size = g_strv_contains((const char *[]){"rows", "cols", "size", NULL}, name);
    if (!is_size && !add_number(description, header, name, why)) {
        return false;
    }
    description->header[description->field_count++] = (header_field){.meaning = meaning};
    return true;
}

/* Puts each word by its usual name, and checks that together they give one size. */
static bool check_words(GStrv words, const entry *header, gen_domain *domain, gb_message *why) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **word = words; *word; word++) {
        g_autofree char *written = *word;
        *word = usual_name(written);
        if (strcmp(*word, "/") != 0 && !g_hash_table_add(seen, *word)) {
            return refuse_entry(header, why, "the header has %s twice", *word);
        }
    }
    int sides = g_hash_table_contains(seen, "rows") + g_hash_table_contains(seen, "cols");
    domain->square_text = g_hash_table_contains(seen, "size");
    return domain->square_text == (sides == 0) || refuse_sizeless(header, why);
}

bool describe_header(description *description, gb_message *why) {
    gen_domain *domain = &description->rules.domain;
    const entry *header = find_entry(description->entries, "header");
    if (!header) {
        return refuse_entry(NULL, why,
                            "the header is missing: add 'header = rows cols', or the like");
    }
    g_autoptr(GString) spaced = g_string_new(header->value);
    g_string_replace(spaced, "/", " / ", 0);
    bool is_none = g_ascii_strcasecmp(header->value, "none") == 0;
    g_auto(GStrv) words = split_words(is_none ? "" : spaced->str, " ,");
    if (!is_none && !check_words(words, header, domain, why)) {
        return false;
    }
    for (char **word = words; *word; word++) {
        if (strcmp(*word, "/") != 0 && !add_field(description, header, *word, why)) {
            return false;
        }
        if (description->field_count > 0 && (strcmp(*word, "/") == 0 || !word[1])) {
            description->header[description->field_count - 1].ends_line = true;
        }
    }
    return read_side(description, FIELD_ROWS, &domain->least_rows, &domain->most_rows, why) &&
           read_side(description, FIELD_COLS, &domain->least_cols, &domain->most_cols, why);
}
