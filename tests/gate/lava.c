/* A plain solver for `compare` to judge, as a program or as a plugin. Macros give it faults. */
#include "slowdown.h"

#include <gridbench.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef SLEEP_NANOSECONDS
#define SLEEP_NANOSECONDS 0
#endif
#ifndef CRASH_AT_CALL
#define CRASH_AT_CALL 0
#endif
#ifndef HANG_AT_CALL
#define HANG_AT_CALL 0
#endif
#ifndef FORGET_AFTER_CALL
#define FORGET_AFTER_CALL 0
#endif
#ifndef EXTRA_FORCE
#define EXTRA_FORCE 0
#endif

static void flood(unsigned char *map, size_t rows, size_t cols, int force) {
    size_t *stack = malloc(rows * cols * sizeof *stack), count = 0;
    int highest = '0' + force + EXTRA_FORCE;
    if (map[0] <= highest) {
        map[0] = '*';
        stack[count++] = 0;
    }
    while (count > 0) {
        size_t at = stack[--count], col = at % cols;
        size_t next[] = {at - cols, at + cols, col > 0 ? at - 1 : at, col + 1 < cols ? at + 1 : at};
        for (size_t i = 0; i < 4; i++) {
            if (next[i] < rows * cols && map[next[i]] != '*' && map[next[i]] <= highest) {
                map[next[i]] = '*';
                stack[count++] = next[i];
            }
        }
    }
    free(stack);
    if (SLEEP_NANOSECONDS > 0) {
        nanosleep(&(struct timespec){.tv_nsec = SLEEP_NANOSECONDS}, NULL);
    }
}

static gb_status solve(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    static int calls;
    double start = cpu_seconds();
    (void)options;
    if (++calls == CRASH_AT_CALL) {
        abort();
    }
    for (volatile bool hangs = calls == HANG_AT_CALL; hangs;) {
    }
    memcpy(answer->bytes, input->cells, answer->length);
    if (FORGET_AFTER_CALL > 0 && calls > FORGET_AFTER_CALL) {
        return GB_OK;
    }
    flood(answer->bytes, input->rows, input->cols, input->numbers[0]);
    slow_down(start, answer->bytes, answer->length);
    return GB_OK;
}

GB_PLUGIN("lava", "plain", solve)

int main(void) {
    char line[64], *rest = NULL;
    size_t side = strtoul(fgets(line, sizeof line, stdin), &rest, 10);
    unsigned char *map = malloc(side * side + 1);
    for (size_t row = 0; row < side; row++) {
        if (fread(map + row * side, 1, side + 1, stdin) < side) {
            abort();
        }
    }
    flood(map, side, side, (int)strtol(rest, NULL, 10));
    for (size_t row = 0; row < side; row++) {
        fwrite(map + row * side, 1, side, stdout);
        putchar('\n');
    }
    fflush(stdout);
    slow_down(0, map, side * side);
    free(map);
}
