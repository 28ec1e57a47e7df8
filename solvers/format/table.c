#include "solvers/format/table.h"

#include "solvers/base/grid.h"

static size_t separator_length(const char *at, const char *end) {
    /* No-break, figure, narrow no-break and zero-width spaces. */
    static const char *const wide[] = {"\xC2\xA0", "\xE2\x80\x87", "\xE2\x80\xAF", "\xE2\x80\x8B"};
    if ((unsigned char)*at < 0x80) {
        return gb_is_ascii_separator(*at);
    }
    for (size_t i = 0; i < GB_COUNT(wide); i++) {
        if (gb_starts_with(at, end, wide[i])) {
            return strlen(wide[i]);
        }
    }
    return 0;
}

bool gb_skip_separators(gb_scanner *scanner) {
    for (size_t length = 0; scanner->at < scanner->line_end; scanner->at += length) {
        length = separator_length(scanner->at, scanner->line_end);
        if (length == 0) {
            return true;
        }
    }
    return false;
}

bool gb_find_word(gb_scanner *scanner) {
    while (!gb_skip_separators(scanner)) {
        if (!gb_next_line(scanner)) {
            return false;
        }
    }
    return true;
}

bool gb_is_last_line(gb_scanner scanner) {
    scanner.at = scanner.line_end;
    return !gb_find_word(&scanner);
}

static size_t minus_length(const char *at, const char *end) {
    static const char minus_sign[] = "\xE2\x88\x92";
    return gb_starts_with(at, end, minus_sign) ? strlen(minus_sign) : at < end && *at == '-';
}

static bool at_negative_number(const gb_scanner *scanner) {
    const char *digit = scanner->at + minus_length(scanner->at, scanner->line_end);
    return digit > scanner->at && digit < scanner->line_end && gb_is_digit(*digit);
}

/* A header with one slip in it, such as "x 5" or "+8 6", must not pass for a title. */
static bool at_title(const gb_scanner *scanner) {
    if (gb_is_digit(*scanner->at) || at_negative_number(scanner)) {
        return false;
    }
    size_t digits = 0;
    size_t others = 0;
    for (const char *at = scanner->at; at < scanner->line_end; at++) {
        digits += gb_is_digit(*at);
        others += !gb_is_digit(*at) && separator_length(at, scanner->line_end) == 0;
    }
    return digits == 0 || others > 1 || *scanner->at == '#';
}

/* When everything is on one line, a title ends at its colon or else at the first digit. */
static const char *title_end(const gb_scanner *scanner) {
    if (!gb_is_last_line(*scanner)) {
        return scanner->line_end;
    }
    const char *at = memrchr(scanner->at, ':', (size_t)(scanner->line_end - scanner->at));
    if (at) {
        return at + 1;
    }
    gb_scanner rest = *scanner;
    while (rest.at < rest.line_end && !gb_is_digit(*rest.at) && !at_negative_number(&rest)) {
        rest.at++;
    }
    return rest.at;
}

gb_status gb_skip_titles(gb_scanner *scanner) {
    while (gb_find_word(scanner) && at_title(scanner)) {
        for (const char *end = title_end(scanner); scanner->at < end;) {
            size_t length = gb_character_length(scanner->at, end);
            if (length == 0 || *scanner->at == '\0') {
                return gb_refuse_character(scanner, "a title or the header");
            }
            scanner->at += length;
        }
    }
    return GB_OK;
}

gb_status gb_read_field(gb_scanner *scanner, gb_field field, size_t *value) {
    if (!gb_find_word(scanner)) {
        return gb_refuse(scanner, "expected %s, but the input %s", field.name,
                         scanner->start == scanner->end ? "is empty" : "ends");
    }
    bool negative = at_negative_number(scanner);
    gb_scanner after = *scanner;
    for (*value = 0; after.at < after.line_end && gb_is_digit(*after.at); after.at++) {
        *value = *value > field.most ? *value : *value * 10 + (size_t)(*after.at - '0');
    }
    if (!negative && after.at < after.line_end && !separator_length(after.at, after.line_end)) {
        gb_message expected;
        gb_message_set(&expected, "%s, a whole number", field.name);
        return gb_refuse_character(&after, expected.text);
    }
    if (negative || *value < field.least || *value > field.most) {
        const char *end = negative ? scanner->line_end : after.at;
        gb_refuse(scanner, "%s must be from %zu to %zu, but %s is %s", field.name, field.least,
                  field.most, gb_name_word(scanner->at, end).text,
                  negative               ? "negative"
                  : *value < field.least ? "too small"
                                         : "too large");
        return *value > field.most ? field.past_most : GB_INVALID;
    }
    scanner->at = after.at;
    return GB_OK;
}

typedef struct table_reader {
    gb_scanner *scanner;
    gb_cell_reader *read_cells;
    const void *context;
} table_reader;

static gb_status read_line(const table_reader *reader, gb_cell_line line, const char *what) {
    gb_scanner *scanner = reader->scanner;
    gb_status status = reader->read_cells(scanner, &line, reader->context);
    if (status != GB_OK) {
        return status;
    }
    if (line.count < line.wanted) {
        return gb_refuse(scanner, "too few cells: %s has %zu, but the header says %zu", what,
                         line.count, line.wanted);
    }
    if (!gb_skip_separators(scanner)) {
        return GB_OK;
    }
    if (!gb_is_digit(*scanner->at)) {
        return gb_refuse_character(scanner, "the end of the row");
    }
    return gb_refuse(scanner, "too many cells: %s has more than the %zu that the header says", what,
                     line.wanted);
}

static gb_status read_rows(const table_reader *reader, const gb_grid *grid) {
    gb_scanner *scanner = reader->scanner;
    for (size_t row = 0; row < grid->rows; row++) {
        if (!gb_find_word(scanner)) {
            scanner->at = scanner->end;
            return gb_refuse(scanner, "too few rows: the input has %zu, but the header says %zu",
                             row, grid->rows);
        }
        gb_cell_line line = {grid->cells + row * grid->cols, 0, grid->cols, grid->cols};
        gb_status status = read_line(reader, line, "this row");
        if (status != GB_OK) {
            return status;
        }
    }
    if (gb_find_word(scanner)) {
        return gb_refuse(scanner, "too many rows: the header says %zu, but more text follows them",
                         grid->rows);
    }
    return GB_OK;
}

gb_status gb_read_table(gb_scanner *scanner, size_t rows, size_t cols, gb_cell_reader *read_cells,
                        const void *context, gb_grid *grid) {
    bool one_line = gb_skip_separators(scanner);
    if (one_line && !gb_is_last_line(*scanner)) {
        return gb_refuse(scanner,
                         "expected the header to end here, but found '%s'; is a number "
                         "missing from it, or one too many?",
                         gb_name_word(scanner->at, scanner->line_end).text);
    }
    /* The text runs out before this room does, so a false header allocates nothing. */
    size_t left = (size_t)(scanner->end - scanner->at);
    if (gb_grid_resize(grid, 1, left < rows * cols ? left : rows * cols) != GB_OK) {
        return GB_OUT_OF_MEMORY;
    }
    grid->rows = rows;
    grid->cols = cols;
    table_reader reader = {scanner, read_cells, context};
    if (one_line) {
        return read_line(&reader, (gb_cell_line){grid->cells, 0, rows * cols, cols}, "the line");
    }
    return read_rows(&reader, grid);
}
