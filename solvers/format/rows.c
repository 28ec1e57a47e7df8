#include "solvers/format/rows.h"

#include "solvers/base/grid.h"
#include "solvers/format/character.h"

typedef struct row_reader {
    gb_row_format format;
    const gb_grid *input;
    gb_text *answer;
    size_t lines, rows;         /* read so far; a row is a line with cells */
    gb_message layout, content; /* the first fault of each kind, or empty */
} row_reader;

static bool is_padding(const row_reader *reader, char byte) {
    return gb_is_blank(byte) && !(byte == ' ' && reader->format.spaces_are_cells);
}

/* Returns whether blanks stand before or between the cells. */
static bool decode_line(const row_reader *reader, const char *at, const char *end) {
    bool padded = false;
    while (end > at && is_padding(reader, end[-1])) {
        end--;
    }
    while (at < end) {
        const char *word = at;
        while (at < end && !is_padding(reader, *at)) {
            at++;
        }
        reader->format.decode((gb_span){word, (size_t)(at - word)}, reader->answer);
        for (; at < end && is_padding(reader, *at); at++) {
            padded = true;
        }
    }
    return padded;
}

static void check_row(row_reader *reader, gb_span line, size_t cells) {
    const gb_grid *input = reader->input;
    if (reader->rows > input->rows || input->cols == 0) {
        gb_message_set(&reader->content, "extra output on line %zu, after the last row: '%s'",
                       reader->lines, gb_name_word(line.bytes, line.bytes + line.length).text);
    } else if (cells != input->cols) {
        gb_message_set(&reader->content, "row %zu has %zu cell%s, but should have %zu%s",
                       reader->rows, cells, gb_plural(cells), input->cols,
                       reader->format.spaces_are_cells ? " (spaces count)" : "");
    }
}

static void read_line(row_reader *reader, gb_span line) {
    size_t before = reader->answer->length;
    bool padded = decode_line(reader, line.bytes, line.bytes + line.length);
    size_t cells = reader->answer->length - before;
    reader->lines++;
    if (cells == 0) {
        return;
    }
    reader->rows++;
    if (!reader->content.text[0]) {
        check_row(reader, line, cells);
    }
    if (!reader->layout.text[0] && reader->lines > reader->rows) {
        gb_message_set(&reader->layout, "an empty line comes before row %zu", reader->rows);
    } else if (!reader->layout.text[0] && padded) {
        gb_message_set(&reader->layout, "row %zu has blanks before or between its cells",
                       reader->rows);
    }
}

gb_ruling gb_read_rows(gb_row_format format, const gb_grid *input, gb_span text, gb_text *answer,
                       gb_message *why) {
    row_reader reader = {.format = format, .input = input, .answer = answer};
    size_t before = answer->length;
    const char *end = text.bytes + text.length;
    /* What follows the last newline is a line too, so an empty last row needs no newline. */
    for (const char *at = text.bytes, *newline = at; newline; at = newline ? newline + 1 : end) {
        newline = memchr(at, '\n', (size_t)(end - at));
        read_line(&reader, (gb_span){at, (size_t)((newline ? newline : end) - at)});
    }
    if (answer->failed) {
        gb_message_set(why, "%s", gb_status_text(GB_OUT_OF_MEMORY));
        return GB_CHECKER_FAILED;
    }
    if (reader.content.text[0]) {
        *why = reader.content;
        return answer->length - before == gb_grid_area(input) ? GB_WRONG_WHITESPACE : GB_WRONG;
    }
    size_t rows = input->cols > 0 ? reader.rows : reader.lines;
    if (rows < input->rows) {
        gb_message_set(why, "the output has %zu row%s, but should have %zu", rows, gb_plural(rows),
                       input->rows);
        return GB_WRONG;
    }
    *why = reader.layout;
    return why->text[0] ? GB_WRONG_WHITESPACE : GB_RIGHT;
}

void gb_write_rows(const gb_grid *input, gb_span cells, gb_text *text) {
    size_t cols = input->cols > 0 ? input->cols : cells.length;
    size_t rows = cols > 0 ? (cells.length + cols - 1) / cols : input->rows;
    char *out = gb_text_extend(text, cells.length + rows);
    for (size_t row = 0; out && row < rows; row++) {
        size_t left = cells.length - row * cols;
        if (left > 0) {
            out = mempcpy(out, cells.bytes + row * cols, left < cols ? left : cols);
        }
        *out++ = '\n';
    }
}

/* A cell is one byte, and those past ASCII stand for the Latin-1 character. */
static gb_name name_cell(char cell) {
    unsigned char code = (unsigned char)cell;
    const char utf8[] = {(char)(0xC0 | code >> 6), (char)(code & 0xBF)};
    return code < 0x80 ? gb_name_character(&cell, &cell + 1) : gb_name_character(utf8, utf8 + 2);
}

gb_ruling gb_check_cells(gb_cell_explainer *explain, const gb_grid *input, gb_span expected,
                         gb_span actual, gb_message *why) {
    size_t area = gb_grid_area(input);
    if (expected.length != area || actual.length != area) {
        bool ours = expected.length != area;
        gb_message_set(why, "the %sanswer has %zu cells, but the grid has %zu",
                       ours ? "expected " : "", ours ? expected.length : actual.length, area);
        return ours ? GB_CHECKER_FAILED : GB_WRONG;
    }
    if (area == 0 || memcmp(expected.bytes, actual.bytes, area) == 0) {
        return GB_RIGHT;
    }
    size_t first = 0;
    while (expected.bytes[first] == actual.bytes[first]) {
        first++;
    }
    size_t wrong = 0;
    for (size_t cell = first; cell < area; cell++) {
        wrong += expected.bytes[cell] != actual.bytes[cell];
    }
    gb_message_set(why, "row %zu, column %zu is %s, but should be %s: %s (%zu wrong cell%s)",
                   first / input->cols + 1, first % input->cols + 1,
                   name_cell(actual.bytes[first]).text, name_cell(expected.bytes[first]).text,
                   explain(input, first, expected.bytes[first]), wrong, gb_plural(wrong));
    return GB_WRONG;
}
