/* Characters of UTF-8 text, and how messages name them. */
#pragma once

#include "solvers/base/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define GB_BYTE_ORDER_MARK "\xEF\xBB\xBF"

static inline bool gb_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool gb_is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r';
}

static inline bool gb_is_ascii_separator(char byte) {
    return gb_is_blank(byte) || byte == ',' || byte == ';';
}

static inline bool gb_is_graphic(char byte) {
    return byte > ' ' && byte <= '~';
}

static inline bool gb_starts_with(const char *at, const char *end, const char *prefix) {
    size_t length = strlen(prefix);
    return (size_t)(end - at) >= length && memcmp(at, prefix, length) == 0;
}

static inline const char *gb_plural(size_t count) {
    return count == 1 ? "" : "s";
}

/* The bytes in the character at `at`, which is before `end`; 0 if they are not UTF-8. */
size_t gb_character_length(const char *at, const char *end);

typedef struct gb_name {
    char text[64];
} gb_name;

/* "'x'", "a tab", "the end of the line" and so on. Safe to print, whatever the bytes are. */
gb_name gb_name_character(const char *at, const char *end);

/* The word that starts at `at`, cut short if it is long, with '?' for bytes unsafe to print. */
gb_name gb_name_word(const char *at, const char *end);

static inline gb_span gb_without_byte_order_mark(gb_span text) {
    bool marked = gb_starts_with(text.bytes, text.bytes + text.length, GB_BYTE_ORDER_MARK);
    size_t mark = marked ? strlen(GB_BYTE_ORDER_MARK) : 0;
    return (gb_span){text.bytes + mark, text.length - mark};
}
