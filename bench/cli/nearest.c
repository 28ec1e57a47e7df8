#include "bench/cli/nearest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 48, SHORTEST_PREFIX = 3 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Edits that turn `a` into `b`, where swapping two neighbours is one edit and case is free. */
static size_t edit_distance(const char *a, const char *b) {
    size_t a_length = strnlen(a, LONGEST_NAME);
    size_t b_length = strnlen(b, LONGEST_NAME);
    size_t edits[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            edits[i][j] = smaller(edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]),
                                  smaller(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                edits[i][j] = smaller(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits[a_length][b_length];
}

static size_t find_nearest(const char *typed, const char *const *known, const char **nearest) {
    size_t length = strlen(typed);
    size_t fewest = length / 3 + 2; /* more edits than this make it another word */
    *nearest = NULL;
    for (; *known; known++) {
        size_t edits = edit_distance(typed, *known);
        if (length >= SHORTEST_PREFIX && strncasecmp(typed, *known, length) == 0) {
            edits = smaller(edits, 1);
        }
        if (edits < fewest) {
            fewest = edits;
            *nearest = *known;
        }
    }
    return fewest;
}

const char *nearest_name(const char *typed, const char *const *known) {
    const char *nearest;
    find_nearest(typed, known, &nearest);
    return nearest;
}

size_t edits_to_nearest(const char *typed, const char *const *known) {
    const char *nearest;
    return find_nearest(typed, known, &nearest);
}
