#include "solvers/flowers/json.h"

#include "solvers/flowers/spelling.h"
#include "solvers/format/character.h"

typedef struct json_reader {
    const char *at, *end;
    bool spaced; /* white space stood before a token */
    gb_message *why;
} json_reader;

static const char *skip_space(const char *at, const char *end) {
    while (at < end && (gb_is_blank(*at) || *at == '\n')) {
        at++;
    }
    return at;
}

static bool accept(json_reader *reader, char token) {
    const char *at = skip_space(reader->at, reader->end);
    reader->spaced |= at > reader->at;
    bool found = at < reader->end && *at == token;
    reader->at = at + found;
    return found;
}

static bool refuse(const json_reader *reader, const char *expected) {
    gb_message_set(reader->why,
                   "the output should be a JSON array of rows: expected %s, but found %s", expected,
                   gb_name_character(reader->at, reader->end).text);
    return false;
}

/* No cell needs an escape, so a row with one is wrong however it is read. */
static bool read_row(json_reader *reader, const gb_grid *input, size_t row, gb_text *answer) {
    if (!accept(reader, '"')) {
        return refuse(reader, "a row in double quotes");
    }
    const char *start = reader->at;
    const char *close = memchr(start, '"', (size_t)(reader->end - start));
    reader->at = close ? close + 1 : reader->end;
    if (!close) {
        return refuse(reader, "a closing quote");
    }
    size_t before = answer->length;
    gb_decode_cells((gb_span){start, (size_t)(close - start)}, answer);
    size_t cells = answer->length - before;
    if (row <= input->rows && cells != input->cols) {
        gb_message_set(reader->why, "row %zu has %zu cell%s, but should have %zu", row, cells,
                       gb_plural(cells), input->cols);
        return false;
    }
    return true;
}

static bool read_array(json_reader *reader, const gb_grid *input, gb_text *answer) {
    if (!accept(reader, '[')) {
        return refuse(reader, "'['");
    }
    size_t rows = 0;
    while (!accept(reader, ']')) {
        if (rows > 0 && !accept(reader, ',')) {
            return refuse(reader, "',' or ']'");
        }
        if (!read_row(reader, input, ++rows, answer)) {
            return false;
        }
    }
    if (rows != input->rows) {
        gb_message_set(reader->why, "the array has %zu row%s, but should have %zu", rows,
                       gb_plural(rows), input->rows);
        return false;
    }
    reader->at = skip_space(reader->at, reader->end);
    return reader->at == reader->end || refuse(reader, "nothing after the array");
}

gb_ruling gb_read_json_rows(const gb_grid *input, gb_span text, gb_text *answer, gb_message *why) {
    json_reader reader = {text.bytes, text.bytes + text.length, false, why};
    if (!read_array(&reader, input, answer)) {
        return answer->failed ? GB_CHECKER_FAILED : GB_WRONG;
    }
    if (reader.spaced) {
        gb_message_set(why, "the array should be compact, with no blanks or line ends before or "
                            "inside it (jq -c)");
        return GB_WRONG_WHITESPACE;
    }
    return GB_RIGHT;
}

void gb_write_json_rows(const gb_grid *input, gb_span cells, gb_text *text) {
    size_t cols = input->cols > 0 ? input->cols : cells.length;
    size_t rows = cols > 0 ? (cells.length + cols - 1) / cols : input->rows;
    gb_text_append(text, "[", 1);
    for (size_t row = 0; row < rows; row++) {
        size_t left = cells.length - row * cols;
        size_t length = left < cols ? left : cols;
        gb_text_append(text, row > 0 ? ",\"" : "\"", row > 0 ? 2 : 1);
        char *out = gb_text_extend(text, length);
        for (size_t i = 0; out && i < length; i++) {
            char cell = cells.bytes[row * cols + i];
            bool plain = cell >= ' ' && cell <= '~' && cell != '"' && cell != '\\';
            out[i] = (char)(plain || cell == GB_MIDDLE_DOT ? cell : '?');
        }
        gb_text_append(text, "\"", 1);
    }
    gb_text_append(text, "]\n", 2);
}
