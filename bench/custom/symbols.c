/* The `open`, `walls` and `markers` keys. A symbol's cell is first its place among all of them. */
#include "bench/custom/description.h"
#include "bench/custom/range.h"

#include <string.h>

typedef struct symbol_list {
    description *description;
    const entry *entry;
    gen_symbols *symbols;
    gb_message *why;
} symbol_list;

static size_t count_symbols(const gen_rules *rules) {
    return rules->open.count + rules->walls.count + rules->markers.count;
}

static bool add_symbol(const symbol_list *list, const char *spelling, size_t length) {
    description *description = list->description;
    size_t cell = count_symbols(&description->rules);
    g_autofree char *symbol = g_strndup(spelling, length);
    if (cell == CELL_VALUES) {
        return refuse_entry(list->entry, list->why, "there can be at most %d symbols", CELL_VALUES);
    }
    if (length >= SPELLING_SIZE) {
        return refuse_entry(list->entry, list->why, "the symbol '%s' is over %d bytes long", symbol,
                            SPELLING_SIZE - 1);
    }
    if (description->separator && strpbrk(symbol, " ,;")) {
        return refuse_entry(list->entry, list->why,
                            "'%s' cannot be a symbol where cells are separated", symbol);
    }
    for (size_t i = 0; i < cell; i++) {
        if (strcmp(description->spellings[i], symbol) == 0) {
            return refuse_entry(list->entry, list->why, "the symbol '%s' is listed twice%s", symbol,
                                description->separator ? ""
                                                       : " (each character is a symbol, "
                                                         "unless a separator is set)");
        }
    }
    memcpy(description->spellings[cell], symbol, length);
    list->symbols->cells[list->symbols->count++] = (unsigned char)cell;
    return true;
}

/* Where cells are packed, each character of a word is a symbol. */
static bool add_literal(const symbol_list *list, const char *word) {
    if (list->description->separator) {
        return add_symbol(list, word, strlen(word));
    }
    for (const char *at = word; *at; at = g_utf8_find_next_char(at, NULL)) {
        if (!add_symbol(list, at, (size_t)(g_utf8_find_next_char(at, NULL) - at))) {
            return false;
        }
    }
    return true;
}

static bool add_letters(const symbol_list *list, const char *word) {
    char last = word[strlen(word) - 1];
    if (*word > last || g_ascii_islower(*word) != g_ascii_islower(last)) {
        return refuse_entry(list->entry, list->why,
                            "the letters %s run backwards, or mix capital and small", word);
    }
    bool added = true;
    for (char letter = *word; added && letter <= last; letter++) {
        added = add_symbol(list, &letter, 1);
    }
    return added;
}

/* Of a range that is too wide, only a sample gets cells, and a few are left for other symbols. */
static bool add_numbers(const symbol_list *list, range numbers) {
    enum { SAMPLE_SIZE = CELL_VALUES - 24 };
    description *description = list->description;
    bool is_wide = (int64_t)numbers.most - numbers.least >= CELL_VALUES;
    g_autoptr(GArray) sample = sample_range(numbers, is_wide ? SAMPLE_SIZE : CELL_VALUES);
    if (is_wide) {
        description->wide = (wide_range){count_symbols(&description->rules), sample->len, {0}};
        memcpy(description->wide.numbers, sample->data, sample->len * sizeof(int));
    }
    bool added = true;
    for (size_t i = 0; added && i < sample->len; i++) {
        int number = g_array_index(sample, int, i);
        if (list->symbols == &description->rules.open && numbers.least < 0 && number <= 0) {
            description->rules.plainest = list->symbols->count;
        }
        g_autofree char *word = g_strdup_printf("%d", number);
        added = add_literal(list, word);
    }
    return added;
}

static bool add_number_range(const symbol_list *list, const char *word) {
    range numbers;
    if (!read_range(list->entry, word, &numbers, list->why)) {
        return false;
    }
    if (numbers.cap.measure != GEN_CAP_NONE) {
        return refuse_entry(list->entry, list->why,
                            "the range of cells cannot depend on the size: end it with a number");
    }
    if (!list->description->separator && (numbers.least < 0 || numbers.most > 9)) {
        return refuse_entry(list->entry, list->why,
                            "cells from %d to %d cannot be packed: add 'separator = space'",
                            numbers.least, numbers.most);
    }
    return add_numbers(list, numbers);
}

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

static bool add_words(const symbol_list *list) {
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

static bool is_spelt_as_bytes(const description *description) {
    for (size_t cell = 0; cell < CELL_VALUES; cell++) {
        if (description->spellings[cell][1]) {
            return false;
        }
    }
    return true;
}

/* A cell that is its own character is read and written by copying. */
static void renumber_as_bytes(description *description, gen_symbols *const lists[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < lists[i]->count; j++) {
            lists[i]->cells[j] = (unsigned char)description->spellings[lists[i]->cells[j]][0];
        }
    }
    memset(description->spellings, 0, sizeof description->spellings);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < lists[i]->count; j++) {
            description->spellings[lists[i]->cells[j]][0] = (char)lists[i]->cells[j];
        }
    }
}

bool describe_symbols(description *description, gb_message *why) {
    gen_rules *rules = &description->rules;
    static const char *const keys[] = {"open", "walls", "markers"};
    gen_symbols *const lists[] = {&rules->open, &rules->walls, &rules->markers};
    for (size_t i = 0; i < GB_COUNT(keys); i++) {
        symbol_list list = {description, find_entry(description->entries, keys[i]), lists[i], why};
        if (list.entry && !add_words(&list)) {
            return false;
        }
    }
    if (rules->open.count == 0) {
        return refuse_entry(find_entry(description->entries, "open"), why,
                            "the symbols of open cells are missing: write 'open = .', or the like");
    }
    if (rules->markers.count > GEN_MOST_MARKERS) {
        return refuse_entry(find_entry(description->entries, "markers"), why,
                            "there can be at most %d markers", GEN_MOST_MARKERS);
    }
    description->spelt_as_bytes = is_spelt_as_bytes(description);
    if (description->spelt_as_bytes) {
        renumber_as_bytes(description, lists, GB_COUNT(lists));
    }
    return true;
}
