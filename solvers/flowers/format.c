/* Writes gardens and answers, and reads answers: the rows of a rectangle, or a JSON array. */
#include "solvers/base/grid.h"
#include "solvers/flowers/json.h"
#include "solvers/flowers/problem.h"
#include "solvers/flowers/spelling.h"
#include "solvers/format/rows.h"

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
