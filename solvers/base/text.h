/* Byte strings: borrowed, growing, and the short message that explains a refusal. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define GB_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define GB_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Borrowed bytes, with no terminator. */
typedef struct gb_span {
    const char *bytes;
    size_t length;
} gb_span;

/* Starts zeroed and has no terminator. A failed allocation sets `failed` and drops what follows,
 * so a writer checks once, at the end. */
typedef struct gb_text {
    char *bytes;
    size_t length, capacity;
    bool failed;
} gb_text;

/* Lengthens the text and returns the new bytes for the caller to fill, or null on failure. */
char *gb_text_extend(gb_text *text, size_t length);
void gb_text_append(gb_text *text, const void *bytes, size_t length);
GB_PRINTF(2) void gb_text_printf(gb_text *text, const char *format, ...);
void gb_text_free(gb_text *text);

static inline gb_span gb_text_span(const gb_text *text) {
    return (gb_span){text->bytes ? text->bytes : "", text->length};
}

typedef struct gb_message {
    size_t line, column; /* from 1; 0 where the message has no place in a text */
    char text[320];
} gb_message;

/* Sets the text and clears the place. */
GB_PRINTF(2) void gb_message_set(gb_message *message, const char *format, ...);
