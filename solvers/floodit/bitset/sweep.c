#include "solvers/floodit/bitset/sweep.h"

void gb_sweep_rows(const gb_grid *board, gb_answer *answer) {
    /* A step floods a cell of the first row, or a later row. It plays no colour twice. */
    size_t last_step[GB_FLOODIT_MAX_COLOURS] = {0}, step = 1, length = 0;
    const unsigned char *cell = board->cells;
    unsigned char *moves = answer->bytes, current = *cell;
    for (size_t row = 0, cols = board->cols; row < board->rows; row++) {
        for (size_t col = 0; col < cols; col++, cell++) {
            if (row == 0 || col == 0) {
                last_step[current] = ++step;
            }
            if (last_step[*cell] != step) {
                last_step[*cell] = step;
                moves[length++] = current = *cell;
            }
        }
    }
    answer->length = length;

    /* All colours but one must be played. */
    size_t colours = 0;
    for (size_t colour = 0; colour < GB_FLOODIT_MAX_COLOURS; colour++) {
        colours += last_step[colour] > 0;
    }
    answer->lower_bound = colours - 1;
}
