#include "solvers/flowers/spelling.h"

static const gb_spelling_loops *loops(void) {
    return GB_PICK_LEVEL(gb_spelling, GB_CPU_BEST);
}

size_t gb_count_cells(gb_span line) {
    return loops()->count_cells(line);
}

void gb_pack_cells(char *cells, size_t count, gb_span spelling) {
    if (count < spelling.length) {
        loops()->pack(cells, spelling);
    } else {
        memmove(cells, spelling.bytes, count);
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
    size_t dots =
        loops()->count_dots((gb_span){gb_text_span(text).bytes + start, text->length - start});
    char *cells_end = gb_text_extend(text, dots);
    if (cells_end) {
        loops()->spell(cells_end, cells_end + dots);
    }
}
