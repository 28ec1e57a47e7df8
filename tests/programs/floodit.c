/* Iterative deepening with no pruning at all. */
#include "bug.h"

enum { MOST_CELLS = 400, MOST_MOVES = 400 };

static enum { NONE, GREEDY, WRONG_COUNT, ONE_COLOUR, ONE_DIGIT, SWAPPED, BUG_COUNT } bug;

static const char *const names[BUG_COUNT] = {"none",       "greedy",    "wrong-count",
                                             "one-colour", "one-digit", "swapped"};

typedef struct board {
    int cells[MOST_CELLS];
} board;

static int rows, cols, colours;
static board boards[MOST_MOVES + 1];
static int moves[MOST_MOVES + 1];

/* Paints the top-left region in another colour, and returns its size. */
static int paint(board *board, int colour) {
    int old = board->cells[0];
    int queue[MOST_CELLS] = {0};
    int count = 1;
    board->cells[0] = colour;
    for (int head = 0; head < count; head++) {
        int at = queue[head];
        int sides[] = {at - cols, at + cols, at % cols > 0 ? at - 1 : -1,
                       (at + 1) % cols > 0 ? at + 1 : -1};
        for (int i = 0; i < 4; i++) {
            if (sides[i] >= 0 && sides[i] < rows * cols && board->cells[sides[i]] == old) {
                board->cells[sides[i]] = colour;
                queue[count++] = sides[i];
            }
        }
    }
    return count;
}

static int region_size(board board) {
    return paint(&board, -1);
}

static void play(int depth) {
    boards[depth + 1] = boards[depth];
    paint(&boards[depth + 1], moves[depth]);
}

static bool solves_in(int length) {
    int depth = 0;
    moves[0] = -1;
    while (depth >= 0) {
        if (depth == length && region_size(boards[depth]) == rows * cols) {
            return true;
        }
        if (depth == length || ++moves[depth] == colours) {
            depth--;
        } else if (moves[depth] != boards[depth].cells[0]) {
            play(depth++);
            moves[depth] = -1;
        }
    }
    return false;
}

static int solve_greedily(void) {
    int length = 0;
    for (; region_size(boards[length]) < rows * cols; length++) {
        int best = 0;
        int best_size = 0;
        for (moves[length] = 0; moves[length] < colours; moves[length]++) {
            if (moves[length] != boards[length].cells[0]) {
                play(length);
                int size = region_size(boards[length + 1]);
                best = size > best_size ? moves[length] : best;
                best_size = size > best_size ? size : best_size;
            }
        }
        moves[length] = best;
        play(length);
    }
    return length;
}

static int solve(void) {
    int length = bug == ONE_COLOUR && colours > 1 ? 1 : 0;
    while (!solves_in(length)) {
        length++;
    }
    return length;
}

int main(int argc, char **argv) {
    bug = chosen_bug(argc, argv, names, BUG_COUNT);
    int first = read_number();
    int second = read_number();
    rows = bug == SWAPPED ? second : first;
    cols = bug == SWAPPED ? first : second;
    colours = read_number();
    for (int i = 0; i < rows * cols; i++) {
        boards[0].cells[i] = read_number() % (bug == ONE_DIGIT ? 10 : colours);
    }
    int length = bug == GREEDY ? solve_greedily() : solve();
    printf("%d\n", length + (bug == WRONG_COUNT && length > 1));
    for (int i = 0; i < length; i++) {
        printf(i > 0 ? " %d" : "%d", moves[i]);
    }
    putchar('\n');
    return 0;
}
