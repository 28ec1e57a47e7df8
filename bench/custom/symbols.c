/* The `open`, `walls` and `markers` keys. A symbol's cell is first its place among all of them. */
#include "bench/custom/range.h"
#include "bench/custom/reader.h"
#include "bench/custom/symbol_list.h"

#include <string.h>

static size_t count_symbols(const gen_rules *rules) {
    return rules->open.count + rules->walls.count + rules->markers.count;
}

static bool is_one_word(const char *symbol) {
    const char *end = symbol + strlen(symbol);
    return peek_word((gb_scanner){.at = symbol, .line_end = end}).length == strlen(symbol);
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
    if (description->separator && !is_one_word(symbol)) {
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

bool add_literal(const symbol_list *list, const char *word) {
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

bool add_letters(const symbol_list *list, const char *word) {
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

bool add_number_range(const symbol_list *list, const char *word) {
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
