/* Splits a list of symbols, however it is typed, into words and ranges. */
#include "bench/custom/symbol_list.h"

#include <string.h>

/* Or what was surely meant as one, which must not pass for a symbol. */
static bool is_number_range(const char *word) {
    return g_regex_match_simple("^-?\\d[\\d^*e.,]*(\\.\\.-?\\w|-+\\d)", word, 0, 0);
}

static bool add_bare_word(const symbol_list *list, const char *word) {
    if (g_regex_match_simple("^[a-z](\\.{2,3}|-)[a-z]$", word, G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
        return add_letters(list, word);
    }
    if (is_number_range(word)) {
        return add_number_range(list, word);
    }
    if (g_regex_match_simple("^(and|or|none)$", word, G_REGEX_RAW, 0)) {
        return true;
    }
    return add_literal(list, g_ascii_strcasecmp(word, "space") == 0 ? " " : word);
}

/* Commas may stand between symbols, so one that is a symbol stands alone. */
static bool add_word(const symbol_list *list, const char *word, bool is_last) {
    if (strcmp(word, ",") == 0) {
        return add_literal(list, word);
    }
    if (*word == ',' || (is_last && g_str_has_suffix(word, ","))) {
        return refuse_entry(list->entry, list->why,
                            "is the comma in '%s' a symbol? Put it in quotes, or leave it out",
                            word);
    }
    if (is_number_range(word) && g_regex_match_simple("\\d,000", word, 0, 0)) {
        return add_number_range(list, word);
    }
    g_auto(GStrv) parts = split_words(word, ",");
    bool added = true;
    for (char **part = parts; added && *part; part++) {
        added = add_bare_word(list, *part);
    }
    return added;
}

/* After the first symbol, # or ; opens a comment if words follow it, and is a symbol if not. */
static bool is_comment(const char *rest) {
    return g_regex_match_simple("^[#;](?! *space\\b)(?:(?! [#;]).)*\\pL\\pL", rest, 0, 0);
}

/* Rewrites the other ways in which people write a list, to leave words and ranges with dots. */
static char *tidy_list(const char *written) {
    static const char *const rewrites[][2] = {
        /* "A B" or "a..z", from those who quote every value */
        {"^([\"'])([^\"' ]+(?: +[^\"' ]+)+|-?\\w+(?:\\.\\.|-)[^\"' ]+)\\1(?= *$| +[#;])", "\\2"},
        {"\\[((?:\\w-\\w)+)\\]", "\\1"},                          /* [a-z] */
        {"([a-z]-[a-z]|[A-Z]-[A-Z]|\\b0-9)(?=\\w-\\w)", "\\1 "},  /* a-zA-Z */
        {"(?<=\\w)(?: +to +| *\\.{2,3} *| *– *)(?=-?\\w)", ".."}, /* 1 to 9 */
        {"(?<=\\d) +- +(?=\\d)", ".."}};
    char *list = g_strdup(written);
    for (size_t i = 0; i < GB_COUNT(rewrites); i++) {
        g_autoptr(GRegex) pattern = g_regex_new(rewrites[i][0], 0, 0, NULL);
        g_autofree char *before = list;
        list = g_regex_replace(pattern, before, -1, 0, rewrites[i][1], 0, NULL);
    }
    return list;
}

bool add_words(const symbol_list *list) {
    g_autofree char *start = tidy_list(list->entry->written);
    bool added = true;
    for (const char *at = start; added && *at && (at == start || !is_comment(at));) {
        const char *closing = strchr("\"'", *at) && at[1] ? strchr(at + 2, *at) : NULL;
        const char *end = closing ? closing + 1 + (closing[1] == ',') : at + strcspn(at, " ");
        g_autofree char *word = closing ? g_strndup(at + 1, (size_t)(closing - at - 1))
                                        : g_strndup(at, (size_t)(end - at));
        at = end + strspn(end, " ");
        added = closing ? add_literal(list, word) : add_word(list, word, !*at);
    }
    return added;
}
