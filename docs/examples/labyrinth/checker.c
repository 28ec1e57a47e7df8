/* Run as: checker INPUT OUTPUT ANSWER. Walks the output's path, and compares its length with the
 * answer's. The exit statuses are testlib's. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ACCEPTED, WRONG_ANSWER, WRONG_FORMAT, FAILED };
enum { NO_PATH = -1 };

static int rows, cols;
static char *cells;

static _Noreturn void quit(int status, const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(status);
}

static void read_map(FILE *input) {
    if (fscanf(input, "%d %d", &rows, &cols) != 2) {
        quit(FAILED, "the input has no header");
    }
    cells = calloc(rows * cols + 1, 1);
    for (int row = 0; row < rows; row++) {
        if (fscanf(input, "%s", cells + row * cols) != 1) {
            quit(FAILED, "the input ends early");
        }
    }
}

/* Returns the length that a text claims, or NO_PATH. */
static int read_length(FILE *text, int status_if_unreadable) {
    char word[5] = "";
    int length = 0;
    if (fscanf(text, "%4s", word) == 1 && strcmp(word, "NO") == 0) {
        return NO_PATH;
    }
    if (strcmp(word, "YES") != 0 || fscanf(text, "%9d ", &length) != 1 || length < 1) {
        quit(status_if_unreadable, "expected NO, or YES and a length");
    }
    return length;
}

static void walk(FILE *output, int length) {
    int start = (int)(strchr(cells, 'A') - cells);
    int row = start / cols, col = start % cols;
    for (int i = 0; i < length; i++) {
        int step = fgetc(output);
        if (step != 'L' && step != 'R' && step != 'U' && step != 'D') {
            quit(WRONG_FORMAT, "expected as many of L, R, U and D as the length says");
        }
        row += (step == 'D') - (step == 'U');
        col += (step == 'R') - (step == 'L');
        if (row < 0 || row >= rows || col < 0 || col >= cols || cells[row * cols + col] == '#') {
            quit(WRONG_ANSWER, "the path leaves the floor");
        }
    }
    if (cells[row * cols + col] != 'B') {
        quit(WRONG_ANSWER, "the path does not end at B");
    }
}

int main(int argc, char **argv) {
    FILE *files[3];
    for (int i = 0; i < 3; i++) {
        files[i] = i + 1 < argc ? fopen(argv[i + 1], "r") : NULL;
        if (!files[i]) {
            quit(FAILED, "usage: checker INPUT OUTPUT ANSWER");
        }
    }
    read_map(files[0]);
    int length = read_length(files[1], WRONG_FORMAT);
    int shortest = read_length(files[2], FAILED);
    if (length != NO_PATH) {
        walk(files[1], length);
    }
    char extra;
    if (fscanf(files[1], " %c", &extra) == 1) {
        quit(WRONG_FORMAT, "more output follows the answer");
    }
    if (length == shortest) {
        return ACCEPTED;
    }
    if (length == NO_PATH) {
        quit(WRONG_ANSWER, "there is a path");
    }
    if (shortest == NO_PATH || length < shortest) {
        quit(FAILED, "the path is better than the reference's answer");
    }
    quit(WRONG_ANSWER, "there is a shorter path");
}
