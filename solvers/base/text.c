#include "solvers/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 256 };

char *gb_text_extend(gb_text *text, size_t length) {
    if (text->failed) {
        return NULL;
    }
    size_t needed = text->length + length;
    if (needed > text->capacity || !text->bytes) {
        size_t doubled = 2 * text->capacity + SMALLEST_CAPACITY;
        size_t capacity = needed > doubled ? needed : doubled;
        char *bytes = realloc(text->bytes, capacity);
        if (!bytes) {
            text->failed = true;
            return NULL;
        }
        text->bytes = bytes;
        text->capacity = capacity;
    }
    text->length = needed;
    return text->bytes + needed - length;
}

void gb_text_append(gb_text *text, const void *bytes, size_t length) {
    char *end = gb_text_extend(text, length);
    if (end && length > 0) {
        memcpy(end, bytes, length);
    }
}

void gb_text_printf(gb_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *end = gb_text_extend(text, length + 1);
    if (end) {
        va_start(arguments, format);
        vsnprintf(end, length + 1, format, arguments);
        va_end(arguments);
        text->length--; /* vsnprintf's terminator is no part of the text */
    }
}

void gb_text_free(gb_text *text) {
    free(text->bytes);
    *text = (gb_text){0};
}

void gb_message_set(gb_message *message, const char *format, ...) {
    message->line = 0;
    message->column = 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
}
