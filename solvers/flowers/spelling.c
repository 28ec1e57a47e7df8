#include "solvers/flowers/spelling.h"

#include <string.h>

void gb_pack_cells(char *cells, size_t count, gb_span spelling) {
    if (count == spelling.length) {
        if (cells != spelling.bytes) {
            memmove(cells, spelling.bytes, count);
        }
        return;
    }
    /* Every byte is written, and kept unless it is a lead byte. */
    for (size_t i = 0; i < spelling.length; i++) {
        char byte = spelling.bytes[i];
        *cells = byte;
        cells += byte != GB_MIDDLE_DOT_LEAD;
    }
}

void gb_decode_cells(gb_span spelling, gb_text *cells) {
    char *out = gb_text_extend(cells, spelling.length);
    const char *end = spelling.bytes + spelling.length;
    for (const char *at = spelling.bytes; out && at < end; at++) {
        if (gb_at_middle_dot(at, end)) {
            *out++ = *++at;
            cells->length--;
        } else {
            *out++ = (char)((unsigned char)*at < 0x80 ? *at : '?');
        }
    }
}

void gb_spell_dots(gb_text *text, size_t start) {
    size_t from = text->length;
    if (from == start || !memchr(text->bytes + start, GB_MIDDLE_DOT, from - start)) {
        return;
    }
    size_t dots = 0;
    for (size_t i = start; i < from; i++) {
        dots += text->bytes[i] == GB_MIDDLE_DOT;
    }
    if (!gb_text_extend(text, dots)) {
        return;
    }
    /* From the end back. The lead byte is always written, and kept only before a dot. */
    char *bytes = text->bytes;
    while (dots > 0) {
        char cell = bytes[--from];
        bytes[from + dots - 1] = GB_MIDDLE_DOT_LEAD;
        bytes[from + dots] = cell;
        dots -= cell == GB_MIDDLE_DOT;
    }
}
