#include "bench/report/printable.h"

#include <string.h>

static const char *blank_symbol(gunichar character) {
    switch (character) {
    case ' ':
        return "␣";
    case '\t':
        return "→";
    case '\n':
        return "↵";
    default:
        return NULL;
    }
}

static bool is_printable(gunichar character) {
    return character == ' ' || (g_unichar_validate(character) && g_unichar_isgraph(character) &&
                                !g_unichar_isspace(character));
}

void append_printable(GString *text, gb_span bytes, bool show_blanks) {
    for (const char *at = bytes.bytes, *end = at + bytes.length; at < end;) {
        gunichar character = g_utf8_get_char_validated(at, end - at);
        if (show_blanks && blank_symbol(character)) {
            g_string_append(text, blank_symbol(character));
            at++;
        } else if (is_printable(character)) {
            g_string_append_unichar(text, character);
            at = g_utf8_offset_to_pointer(at, 1);
        } else {
            g_string_append_printf(text, "\\x%02x", (unsigned char)*at++);
        }
    }
}

size_t text_width(const char *text) {
    size_t width = 0;
    for (const char *at = text; *at; at = g_utf8_offset_to_pointer(at, 1)) {
        gunichar character = g_utf8_get_char(at);
        width += g_unichar_iswide(character) ? 2 : !g_unichar_iszerowidth(character);
    }
    return width;
}

gb_span take_line(gb_span *rest) {
    const char *end = rest->length ? memchr(rest->bytes, '\n', rest->length) : NULL;
    gb_span line = {rest->bytes, end ? (size_t)(end + 1 - rest->bytes) : rest->length};
    if (line.length) {
        *rest = (gb_span){rest->bytes + line.length, rest->length - line.length};
    }
    return line;
}

char *printable_copy(const char *text) {
    GString *copy = g_string_new(NULL);
    append_printable(copy, (gb_span){text, strlen(text)}, false);
    return g_string_free(copy, false);
}

char *printable_lines(const char *text) {
    GString *copy = g_string_new(NULL);
    for (const char *at = text; *at;) {
        size_t length = strcspn(at, "\t\n");
        append_printable(copy, (gb_span){at, length}, false);
        at += length;
        if (*at) {
            g_string_append_c(copy, *at++);
        }
    }
    return g_string_free(copy, false);
}
