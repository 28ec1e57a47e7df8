/* The KEY = VALUE lines of a problem file. */
#pragma once

#include "solvers/base/text.h"

#include <glib.h>

typedef struct entry {
    char *key;     /* in lower case, and by its usual name if it has several */
    char *value;   /* less any comment, and less quotes that enclose all of it */
    char *written; /* the value as it stands, for lists in which # and ; may be symbols */
    size_t line;
} entry;

/* Returns an array that owns its entries, no two with one key; or null, with `why` set. */
GPtrArray *read_entries(gb_span text, gb_message *why);

/* Null if there is none. */
const entry *find_entry(const GPtrArray *entries, const char *key);

/* The usual name of a key or a header's word, for the caller to free. */
char *usual_name(const char *word);

/* The words of `text`, between any of `separators`. */
GStrv split_words(const char *text, const char *separators);

/* Sets `why`, at the entry's line if it is not null, and returns false. */
GB_PRINTF(3) bool refuse_entry(const entry *entry, gb_message *why, const char *format, ...);

/* The keys that mean the same in every file, ended by a null pointer. */
extern const char *const fixed_keys[];
