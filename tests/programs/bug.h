/* Each program here is right, unless its argument names a bug. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The index of the argument in `names`, whose first entry stands for no bug. */
static inline int chosen_bug(int argc, char **argv, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (argc < 2 || strcmp(argv[1], names[i]) == 0) {
            return i;
        }
    }
    fprintf(stderr, "no bug is called %s\n", argv[1]);
    exit(2);
}

static inline int read_number(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}
