/* The rows of a rectangle, with no header, for input and answer alike. */
#include "solvers/base/grid.h"
#include "solvers/flowers/json.h"
#include "solvers/flowers/problem.h"
#include "solvers/flowers/spelling.h"
#include "solvers/format/input.h"
#include "solvers/format/rows.h"

/* Empty lines at the end are no rows, unless there is nothing else. */
static gb_status count_rows(gb_scanner scanner, size_t *rows) {
    size_t lines = 0;
    size_t last_filled = 0;
    while (last_filled <= GB_MAX_SIDE && gb_next_line(&scanner)) {
        lines++;
        last_filled = scanner.at < scanner.line_end ? lines : last_filled;
    }
    *rows = last_filled > 0 ? last_filled : lines;
    if (*rows > GB_MAX_SIDE) {
        gb_refuse(&scanner, "the garden is too large: the limit is %d rows", GB_MAX_SIDE);
        return GB_TOO_LARGE;
    }
    return GB_OK;
}

/* Reads up to `room` cells of the line, stopping at anything else. Returns how many. */
static size_t read_cells(gb_scanner *scanner, unsigned char *cells, size_t room) {
    const char *at = scanner->at;
    const char *end = scanner->line_end;
    size_t count = 0;
    for (; count < room && at < end; at++) {
        if (*at == GB_MIDDLE_DOT_LEAD && at + 1 < end && at[1] == GB_MIDDLE_DOT) {
            at++;
        } else if (*at != '*' && *at != ' ' && *at != '.') {
            break;
        }
        cells[count++] = (unsigned char)*at;
    }
    scanner->at = at;
    return count;
}

static gb_status refuse_cell(const gb_scanner *scanner) {
    return gb_refuse_character(scanner,
                               "a flower '*' or an empty cell (a space, '.' or '\xC2\xB7')");
}

/* Checks the rest of the line, and adds its cells to `count`. */
static gb_status count_cells(gb_scanner scanner, size_t *count) {
    unsigned char discarded[256];
    while (scanner.at < scanner.line_end) {
        size_t room = GB_MAX_SIDE - *count;
        if (room == 0) {
            gb_refuse(&scanner, "the garden is too large: the limit is %d cells a row",
                      GB_MAX_SIDE);
            return GB_TOO_LARGE;
        }
        size_t read =
            read_cells(&scanner, discarded, room < sizeof discarded ? room : sizeof discarded);
        if (read == 0) {
            return refuse_cell(&scanner);
        }
        *count += read;
    }
    return GB_OK;
}

static gb_status read_row(gb_scanner *scanner, unsigned char *cells, size_t cols) {
    size_t count = read_cells(scanner, cells, cols);
    gb_status status = count_cells(*scanner, &count);
    if (status != GB_OK || count == cols) {
        return status;
    }
    return gb_refuse(scanner,
                     "rows of unequal length: this row has %zu cell%s, but the first has %zu. An "
                     "editor may have stripped trailing spaces; '.' for empty cells avoids that",
                     count, gb_plural(count), cols);
}

static gb_status parse(gb_scanner *scanner, bool strict, gb_grid *input) {
    (void)strict;
    gb_scanner first = *scanner;
    gb_next_line(&first);
    size_t rows = 0;
    size_t cols = 0;
    gb_status status = count_cells(first, &cols);
    status = status == GB_OK ? count_rows(*scanner, &rows) : status;
    /* With short rows, the text runs out before this room does. */
    size_t length = (size_t)(scanner->end - scanner->start);
    size_t room = length < rows * cols ? length : rows * cols;
    status = status == GB_OK ? gb_grid_resize(input, 1, room) : status;
    input->rows = rows;
    input->cols = cols;
    for (size_t row = 0; status == GB_OK && row < rows; row++) {
        gb_next_line(scanner);
        status = read_row(scanner, input->cells + row * cols, cols);
    }
    return status;
}

gb_status gb_flowers_read_input(const gb_problem *problem, gb_span text, gb_dialect dialect,
                                gb_grid *input, gb_message *why) {
    return gb_read_input_with(parse, gb_flowers_write_input, problem, text, dialect, input, why);
}

/* Turns the cells in `text`, from `start` on, into the characters that the dialect has for them. */
static void spell(gb_text *text, size_t start, gb_dialect dialect) {
    if (!dialect.json || dialect.keep_spelling) {
        gb_spell_dots(text, start);
        return;
    }
    for (size_t i = start; i < text->length; i++) {
        text->bytes[i] = (char)(gb_is_empty_cell(text->bytes[i]) ? '.' : text->bytes[i]);
    }
}

void gb_flowers_write_input(const gb_problem *problem, const gb_grid *input, gb_dialect dialect,
                            gb_text *text) {
    (void)problem;
    size_t start = text->length;
    gb_write_rows(input, (gb_span){(const char *)input->cells, gb_grid_area(input)}, text);
    spell(text, start, dialect);
}

void gb_flowers_write_answer(const gb_problem *problem, const gb_grid *input, gb_span answer,
                             gb_dialect dialect, gb_text *text) {
    (void)problem;
    size_t start = text->length;
    (dialect.json ? gb_write_json_rows : gb_write_rows)(input, answer, text);
    spell(text, start, dialect);
}

/* The program saw '.' for each empty cell, and a kernel keeps the grid's own spelling. */
static bool restore_spelling(const gb_grid *input, char *cells, gb_message *why) {
    for (size_t i = 0; i < gb_grid_area(input); i++) {
        if (cells[i] != '.' && gb_is_empty_cell(cells[i])) {
            gb_message_set(why, "row %zu, column %zu is an empty cell that is not written '.'",
                           i / input->cols + 1, i % input->cols + 1);
            return false;
        }
        if (cells[i] == '.' && input->cells[i] != '*') {
            cells[i] = (char)input->cells[i];
        }
    }
    return true;
}

gb_ruling gb_flowers_read_answer(const gb_problem *problem, const gb_grid *input, gb_span text,
                                 gb_dialect dialect, gb_text *answer, gb_message *why) {
    (void)problem;
    if (!dialect.json) {
        return gb_read_rows((gb_row_format){gb_decode_cells, true}, input, text, answer, why);
    }
    size_t start = answer->length;
    gb_ruling ruling = gb_read_json_rows(input, text, answer, why);
    bool read = ruling == GB_RIGHT || ruling == GB_WRONG_WHITESPACE;
    if (read && !dialect.keep_spelling && answer->length > start &&
        !restore_spelling(input, answer->bytes + start, why)) {
        return GB_WRONG;
    }
    return ruling;
}
