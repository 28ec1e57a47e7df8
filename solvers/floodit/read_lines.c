/* One square board a line, one character a cell. Each character is its own colour, so the moves
 * come out in the board's own characters. */
#include "solvers/base/grid.h"
#include "solvers/floodit/problem.h"
#include "solvers/format/input.h"

#include <stdlib.h>

enum { ASCII_COLOURS = 128 };

static void trim(gb_scanner *line) {
    while (line->at < line->line_end && gb_is_blank(*line->at)) {
        line->at++;
    }
    while (line->at < line->line_end && gb_is_blank(line->line_end[-1])) {
        line->line_end--;
    }
}

static gb_status read_board(gb_scanner line, gb_grid *board) {
    const char *cells = line.at;
    for (; line.at < line.line_end; line.at++) {
        if (!gb_is_graphic(*line.at)) {
            return gb_refuse_character(&line, "one letter, digit or sign a cell");
        }
    }
    size_t area = (size_t)(line.at - cells);
    size_t side = 1;
    while (side * side < area) {
        side++;
    }
    if (side > GB_FLOODIT_MAX_SIDE) {
        line.at = cells;
        gb_refuse(&line, "the board is too large: the limit is %d a side", GB_FLOODIT_MAX_SIDE);
        return GB_TOO_LARGE;
    }
    if (side * side != area) {
        return gb_refuse(&line, "a board is square, but this line has %zu cells, not %zu or %zu",
                         area, (side - 1) * (side - 1), side * side);
    }
    gb_status status = gb_grid_resize(board, side, side);
    if (status == GB_OK) {
        memcpy(board->cells, cells, area);
        board->numbers[0] = ASCII_COLOURS;
    }
    return status;
}

static gb_status parse(const gb_problem *problem, gb_scanner *scanner, bool strict,
                       gb_grid *first) {
    (void)problem;
    (void)strict;
    gb_grid *board = NULL;
    while (gb_next_line(scanner)) {
        trim(scanner);
        if (scanner->at == scanner->line_end) {
            continue;
        }
        board = board ? (board->next = calloc(1, sizeof *board)) : first;
        gb_status status = board ? read_board(*scanner, board) : GB_OUT_OF_MEMORY;
        if (status != GB_OK) {
            return status;
        }
    }
    scanner->at = scanner->end;
    return board ? GB_OK : gb_refuse(scanner, "expected a board a line, but the input is empty");
}

static void write_lines(const gb_problem *problem, const gb_grid *board, gb_dialect dialect,
                        gb_text *text) {
    (void)problem, (void)dialect;
    for (; board; board = board->next) {
        gb_text_append(text, board->cells, gb_grid_area(board));
        gb_text_append(text, "\n", 1);
    }
}

gb_status gb_floodit_read_lines(const gb_problem *problem, gb_span text, gb_dialect dialect,
                                gb_grid *input, gb_message *why) {
    return gb_read_input_with(parse, write_lines, problem, text, dialect, input, why);
}
