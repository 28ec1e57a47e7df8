/* Counts rooms by union-find. With `islands` as its second argument, it solves that problem. */
#include "bug.h"

enum { MOST_SIDE = 1000 };
enum { NONE, LOOPS, LEFTOVERS, ONE_DIAGONAL, BUG_COUNT };

static const char *const names[] = {"none", "loops", "leftovers", "one-diagonal"};
static int bug;
static char cells[MOST_SIDE + 2][MOST_SIDE + 2];
static int parents[(MOST_SIDE + 2) * (MOST_SIDE + 2)];

static int root_of(int cell) {
    while (parents[cell] != cell) {
        cell = parents[cell] = parents[parents[cell]];
    }
    return cell;
}

static int count_areas(int rows, int cols, char open, int directions) {
    static const int steps[][2] = {{0, -1}, {-1, 0}, {-1, -1}, {-1, 1}};
    int areas = 0;
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            int cell = row * (cols + 2) + col;
            parents[cell] = cell;
            areas += cells[row][col] == open;
            for (int way = 0; cells[row][col] == open && way < directions; way++) {
                int other = cell + steps[way][0] * (cols + 2) + steps[way][1];
                if (cells[row + steps[way][0]][col + steps[way][1]] == open &&
                    (root_of(other) != root_of(cell) || bug == LOOPS)) {
                    parents[root_of(other)] = root_of(cell);
                    areas--;
                }
            }
        }
    }
    return areas;
}

static void read_cells(int rows, int cols) {
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            if (scanf(" %c", &cells[row][col]) != 1) {
                exit(1);
            }
        }
        if (bug != LEFTOVERS) {
            cells[row][cols + 1] = '\0';
        }
    }
}

int main(int argc, char **argv) {
    bug = chosen_bug(argc, argv, names, BUG_COUNT);
    bool islands = argc > 2;
    for (int first = 0; (first = read_number()) > 0;) {
        int second = read_number();
        int rows = islands ? second : first;
        int cols = islands ? first : second;
        read_cells(rows, cols);
        int directions = !islands ? 2 : bug == ONE_DIAGONAL ? 3 : 4;
        printf("%d\n", count_areas(rows, cols, islands ? '1' : '.', directions));
    }
}
