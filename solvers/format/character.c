#include "solvers/format/character.h"

#include "solvers/base/text.h"

#include <stdint.h>
#include <stdio.h>

enum { LONGEST_QUOTED_WORD = 24 };

static const struct {
    const char *bytes, *name;
} invisible[] = {
    {" ", "a space"},
    {"\t", "a tab"},
    {"\n", "the end of the line"},
    {"\r\n", "a CRLF line end"},
    {"\r", "a carriage return"},
    {"\xC2\xA0", "a no-break space"},
    {GB_BYTE_ORDER_MARK, "a byte-order mark"},
};

static uint32_t code_point(const char *at, size_t length) {
    uint32_t code = (unsigned char)at[0] & (length == 1 ? 0x7FU : 0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        code = code << 6 | ((unsigned char)at[i] & 0x3FU);
    }
    return code;
}

size_t gb_character_length(const char *at, const char *end) {
    static const uint32_t least_code[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    /* The first byte has a leading 1 bit for each byte of a longer character. */
    size_t length = (size_t)__builtin_clz(~((uint32_t)(unsigned char)*at << 24));
    if (length == 0) {
        return 1;
    }
    if (length == 1 || length > 4 || length > (size_t)(end - at)) {
        return 0;
    }
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80) {
            return 0;
        }
    }
    uint32_t code = code_point(at, length);
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least_code[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

gb_name gb_name_character(const char *at, const char *end) {
    gb_name name = {"the end of the text"};
    if (at == end) {
        return name;
    }
    for (size_t i = 0; i < GB_COUNT(invisible); i++) {
        if (gb_starts_with(at, end, invisible[i].bytes)) {
            snprintf(name.text, sizeof name.text, "%s", invisible[i].name);
            return name;
        }
    }
    size_t length = gb_character_length(at, end);
    uint32_t code = code_point(at, length);
    if (length == 0) {
        snprintf(name.text, sizeof name.text, "the byte 0x%02X, which is not UTF-8",
                 (unsigned char)*at);
    } else if (gb_is_graphic(*at)) {
        snprintf(name.text, sizeof name.text, "'%c'", *at);
    } else if (code < 0xA0) {
        snprintf(name.text, sizeof name.text, "the control character U+%04X", code);
    } else {
        snprintf(name.text, sizeof name.text, "'%.*s' (U+%04X)", (int)length, at, code);
    }
    return name;
}

gb_name gb_name_word(const char *at, const char *end) {
    gb_name name = {0};
    for (size_t i = 0; at + i < end && !gb_is_ascii_separator(at[i]) && at[i] != '\n'; i++) {
        if (i == LONGEST_QUOTED_WORD) {
            memcpy(name.text + i, "...", sizeof "...");
            break;
        }
        name.text[i] = (char)(gb_is_graphic(at[i]) ? at[i] : '?');
    }
    return name;
}
