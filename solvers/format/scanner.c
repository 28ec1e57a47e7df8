#include "solvers/format/scanner.h"

#include <stdarg.h>
#include <stdio.h>

gb_scanner gb_scan(gb_span text, gb_message *why) {
    const char *start = gb_without_byte_order_mark(text).bytes;
    const char *end = text.bytes + text.length;
    char newline = memchr(text.bytes, '\n', text.length) ? '\n' : '\r';
    return (gb_scanner){start, end, start, start, start, newline, why};
}

bool gb_next_line(gb_scanner *scanner) {
    const char *line = scanner->next_line;
    if (line == scanner->end) {
        return false;
    }
    const char *newline = memchr(line, scanner->newline, (size_t)(scanner->end - line));
    const char *line_end = newline ? newline : scanner->end;
    scanner->at = line;
    scanner->line_end = line_end - (line_end > line && line_end[-1] == '\r');
    scanner->next_line = newline ? newline + 1 : scanner->end;
    return true;
}

/* Counting only on refusal keeps it out of every reader's loop. Columns count characters. */
static void place_message(const gb_scanner *scanner) {
    const char *at = scanner->start;
    scanner->why->line = 1;
    for (const char *newline = NULL;
         at < scanner->at && (newline = memchr(at, scanner->newline, (size_t)(scanner->at - at)));
         at = newline + 1) {
        scanner->why->line++;
    }
    for (scanner->why->column = 1; at < scanner->at; at++) {
        scanner->why->column += (*at & 0xC0) != 0x80;
    }
}

gb_status gb_refuse(const gb_scanner *scanner, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(scanner->why->text, sizeof scanner->why->text, format, arguments);
    va_end(arguments);
    place_message(scanner);
    return GB_INVALID;
}

static bool is_utf16(const gb_scanner *scanner) {
    return gb_starts_with(scanner->start, scanner->end, "\xFF\xFE") ||
           gb_starts_with(scanner->start, scanner->end, "\xFE\xFF");
}

gb_status gb_refuse_character(const gb_scanner *scanner, const char *expected) {
    if (is_utf16(scanner)) {
        return gb_refuse(scanner, "the text is UTF-16, not UTF-8; save it as UTF-8");
    }
    return gb_refuse(scanner, "expected %s, but found %s", expected,
                     gb_name_character(scanner->at, scanner->end).text);
}

gb_status gb_require_exact(gb_span text, gb_text *exact, gb_message *why) {
    gb_span wanted = gb_text_span(exact);
    size_t same = 0;
    while (same < text.length && same < wanted.length && text.bytes[same] == wanted.bytes[same]) {
        same++;
    }
    gb_status status = exact->failed ? GB_OUT_OF_MEMORY : GB_OK;
    if (status == GB_OK && (same < text.length || same < wanted.length)) {
        gb_scanner scanner = gb_scan(text, why);
        scanner.at = text.bytes + same;
        status =
            gb_refuse(&scanner, "the strict format has %s here, but found %s",
                      gb_name_character(wanted.bytes + same, wanted.bytes + wanted.length).text,
                      gb_name_character(scanner.at, scanner.end).text);
    }
    gb_text_free(exact);
    return status;
}
