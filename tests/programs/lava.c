#include "bug.h"

enum { LIMIT = 500, SMALL_QUEUE = 100000, ASSUMED_WIDTH = 100, FRAME_BYTES = 40 };

static enum {
    NONE,
    RECURSION,
    SWEEPS,
    ONE_PASS,
    NO_UP,
    NO_LEFT,
    DIAGONAL,
    STRICTLY_LOWER,
    HIGH_START,
    FORCE_ZERO,
    WRAP,
    SHORT_ARRAY,
    SHORT_QUEUE,
    FIXED_WIDTH,
    BLANK_LINE,
    BUG_COUNT
} bug;

static const char *const names[BUG_COUNT] = {
    "none",    "recursion",   "sweeps",         "one-pass",    "no-up",
    "no-left", "diagonal",    "strictly-lower", "high-start",  "force-zero",
    "wrap",    "short-array", "short-queue",    "fixed-width", "blank-line"};

static int size, force, stride;
static char map[(LIMIT + 1) * (LIMIT + 1)];

static char *cell(int row, int col) {
    return &map[row * stride + col];
}

static bool inside(int row, int col) {
    return row >= 0 && row < size && col >= 0 && col < size;
}

static bool take(int row, int col) {
    if (!inside(row, col) || *cell(row, col) == '*' ||
        *cell(row, col) - '0' > force - (bug == STRICTLY_LOWER)) {
        return false;
    }
    *cell(row, col) = '*';
    return true;
}

/* With this frame, a path through half of the largest map outgrows 8 MiB. */
static void recurse(int row, int col) { // NOLINT(misc-no-recursion)
    volatile char frame[FRAME_BYTES];
    frame[0] = 0;
    if (take(row, col)) {
        recurse(row, col + 1);
        recurse(row, col - 1);
        recurse(row + 1, col);
        recurse(row - 1, col);
    }
    (void)frame[0];
}

static bool is_lava(int row, int col) {
    return inside(row, col) && *cell(row, col) == '*';
}

static bool sweep(void) {
    bool changed = false;
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            bool touched = is_lava(row - 1, col) || is_lava(row, col - 1) ||
                           is_lava(row + 1, col) || is_lava(row, col + 1);
            changed |= touched && take(row, col);
        }
    }
    return changed;
}

static void spread(void) {
    static const int steps[][2] = {{1, 0}, {0, 1},  {-1, 0}, {0, -1},
                                   {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    static int queue[LIMIT * LIMIT];
    int room = bug == SHORT_QUEUE ? SMALL_QUEUE : LIMIT * LIMIT;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int i = 0; i < (bug == DIAGONAL ? 8 : 4); i++) {
            int row = queue[head] / size + steps[i][0];
            int col = queue[head] % size + steps[i][1];
            if (bug == WRAP && col == size) {
                row++, col = 0;
            }
            bool forgotten = (bug == NO_UP && i == 2) || (bug == NO_LEFT && i == 3);
            if (!forgotten && tail < room && take(row, col)) {
                queue[tail++] = row * size + col;
            }
        }
    }
}

static void flood(void) {
    if (bug == RECURSION) {
        recurse(0, 0);
        return;
    }
    if (bug == HIGH_START || (bug == FORCE_ZERO && force == 0)) {
        *cell(0, 0) = '*';
    } else if (!take(0, 0)) {
        return;
    }
    if (bug == SWEEPS || bug == ONE_PASS) {
        while (sweep() && bug == SWEEPS) {
        }
    } else {
        spread();
    }
}

int main(int argc, char **argv) {
    bug = chosen_bug(argc, argv, names, BUG_COUNT);
    size = read_number();
    force = read_number();
    stride = bug == FIXED_WIDTH ? ASSUMED_WIDTH : LIMIT + (bug != SHORT_ARRAY);
    for (int row = 0; row < size; row++) {
        if (scanf("%500s", cell(row, 0)) != 1) {
            return 1;
        }
    }
    flood();
    fputs(bug == BLANK_LINE ? "\n" : "", stdout);
    for (int row = 0; row < size; row++) {
        printf("%.*s\n", size + 1, cell(row, 0));
    }
    return 0;
}
