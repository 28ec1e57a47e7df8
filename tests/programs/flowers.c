#include "bug.h"

enum { LIMIT = 600 };

static enum { NONE, ADJACENT, EDGES, EIGHT, NO_ROWS, EMPTY_ROW, SWAPPED, TRIMMED, BUG_COUNT } bug;

static const char *const names[BUG_COUNT] = {"none",    "adjacent",  "edges",   "eight",
                                             "no-rows", "empty-row", "swapped", "trimmed"};

static char garden[LIMIT][LIMIT];
static int rows, cols;

static bool is_flower(int row, int col) {
    int first = bug == EDGES ? 1 : 0;
    int row_end = bug == SWAPPED ? cols : rows;
    int col_end = bug == SWAPPED ? rows : cols;
    return row >= first && row < row_end && col >= first && col < col_end &&
           garden[row][col] == '*';
}

static int annotate(int row, int col) {
    int count = -is_flower(row, col);
    for (int i = 0; i < 9; i++) {
        count += is_flower(row + i / 3 - 1, col + i % 3 - 1);
    }
    count &= bug == EIGHT ? 7 : 15;
    bool is_counted = garden[row][col] != '*' || bug == ADJACENT;
    return is_counted && count > 0 ? '0' + count : garden[row][col];
}

static void print_row(int row) {
    int end = cols;
    while (bug == TRIMMED && end > 0 && annotate(row, end - 1) == ' ') {
        end--;
    }
    for (int col = 0; col < end; col++) {
        putchar(annotate(row, col));
    }
    putchar('\n');
}

int main(int argc, char **argv) {
    bug = chosen_bug(argc, argv, names, BUG_COUNT);
    while (rows < LIMIT && fgets(garden[rows], LIMIT, stdin)) {
        rows++;
    }
    cols = (int)strcspn(garden[0], "\n");
    if ((bug == NO_ROWS && rows == 0) || (bug == EMPTY_ROW && rows > 0 && cols == 0)) {
        abort();
    }
    for (int row = 0; row < rows; row++) {
        print_row(row);
    }
    return 0;
}
