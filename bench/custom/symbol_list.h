/* One of the `open`, `walls` and `markers` keys, as it is read. Each step returns false with `why`
 * set. */
#pragma once

#include "bench/custom/description.h"

typedef struct symbol_list {
    description *description;
    const entry *entry;
    gen_symbols *symbols;
    gb_message *why;
} symbol_list;

/* ---- symbol_list.c ---- */

bool add_words(const symbol_list *list);

/* ---- symbols.c ---- */

/* Where cells are packed, each character of the word is a symbol. */
bool add_literal(const symbol_list *list, const char *word);
bool add_letters(const symbol_list *list, const char *word);
bool add_number_range(const symbol_list *list, const char *word);
