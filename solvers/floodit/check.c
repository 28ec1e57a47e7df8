/* Many sequences are minimal, so the checker replays the moves and compares their number. */
#include "solvers/base/grid.h"
#include "solvers/floodit/problem.h"
#include "solvers/format/character.h"

#include <stdlib.h>

#define UNSEEN 0
#define LIST_END UINT32_MAX

/* The cells that touch the flood wait in one list a colour, so a whole replay takes linear time.
 * A link is a cell's index plus one. */
typedef struct replay {
    const gb_grid *board;
    uint32_t *links; /* for each cell: UNSEEN, or what followed it in its list */
    uint32_t waiting[GB_FLOODIT_MAX_COLOURS];
    size_t flooded;
} replay;

static void touch(replay *replay, size_t row, size_t col) {
    size_t cell = row * replay->board->cols + col;
    if (row < replay->board->rows && col < replay->board->cols && replay->links[cell] == UNSEEN) {
        uint32_t *list = &replay->waiting[replay->board->cells[cell]];
        replay->links[cell] = *list;
        *list = (uint32_t)cell + 1;
    }
}

static void play(replay *replay, unsigned char colour) {
    while (replay->waiting[colour] != LIST_END) {
        uint32_t cell = replay->waiting[colour] - 1;
        size_t row = cell / (uint32_t)replay->board->cols;
        size_t col = cell % (uint32_t)replay->board->cols;
        replay->waiting[colour] = replay->links[cell];
        replay->flooded++;
        touch(replay, row - 1, col);
        touch(replay, row + 1, col);
        touch(replay, row, col - 1);
        touch(replay, row, col + 1);
    }
}

/* A cell still waiting, for the message. Some cell waits until the whole board is flooded. */
static size_t first_waiting(const replay *replay) {
    uint32_t first = LIST_END;
    for (size_t colour = 0; colour < GB_FLOODIT_MAX_COLOURS; colour++) {
        first = replay->waiting[colour] < first ? replay->waiting[colour] : first;
    }
    return first - 1;
}

static bool floods_board(replay *replay, gb_span moves, gb_message *why) {
    const gb_grid *board = replay->board;
    unsigned char current = board->cells[0];
    touch(replay, 0, 0);
    play(replay, current);
    for (size_t i = 0; i < moves.length; i++) {
        unsigned char colour = (unsigned char)moves.bytes[i];
        if (colour >= board->numbers[0]) {
            gb_message_set(why, "move %zu is %d, but the colours are 0 to %d", i + 1, colour,
                           board->numbers[0] - 1);
            return false;
        }
        if (colour == current) {
            gb_message_set(why, "move %zu is %d, the colour that the top-left cell already has",
                           i + 1, colour);
            return false;
        }
        play(replay, colour);
        current = colour;
    }
    size_t left = gb_grid_area(board) - replay->flooded;
    if (left > 0) {
        size_t cell = first_waiting(replay);
        gb_message_set(why,
                       "after %zu move%s the board is not one colour: row %zu, column %zu is still "
                       "%d (%zu cell%s not flooded)",
                       moves.length, gb_plural(moves.length), cell / board->cols + 1,
                       cell % board->cols + 1, board->cells[cell], left, gb_plural(left));
    }
    return left == 0;
}

gb_ruling gb_floodit_check(const gb_problem *problem, const gb_grid *input, gb_span expected,
                           gb_span actual, gb_message *why) {
    (void)problem;
    replay replay = {.board = input, .links = calloc(gb_grid_area(input) + 1, sizeof(uint32_t))};
    if (!replay.links) {
        gb_message_set(why, "%s", gb_status_text(GB_OUT_OF_MEMORY));
        return GB_CHECKER_FAILED;
    }
    memset(replay.waiting, 0xFF, sizeof replay.waiting);
    bool valid = gb_grid_area(input) == 0 || floods_board(&replay, actual, why);
    free(replay.links);
    if (!valid) {
        return GB_WRONG;
    }
    if (actual.length > expected.length) {
        gb_message_set(why, "valid but not minimal: %zu move%s, where %zu would do", actual.length,
                       gb_plural(actual.length), expected.length);
        return GB_WRONG;
    }
    if (actual.length < expected.length) {
        gb_message_set(why, "the expected answer is not minimal: it has %zu move%s, and %zu do",
                       expected.length, gb_plural(expected.length), actual.length);
        return GB_CHECKER_FAILED;
    }
    return GB_RIGHT;
}
