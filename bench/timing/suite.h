/* What is timed for a problem when the command line does not say. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MOST_SERIES_SIDES = 6 };

typedef struct suite_row {
    const char *family;
    size_t side;
    size_t inputs; /* to rotate; 0 for as many as suit the size */
} suite_row;

typedef struct timing_suite {
    size_t side;           /* for a family that has no row; 0 for the statement's limit */
    size_t most_inputs;    /* to rotate on a tiny grid */
    const suite_row *rows; /* ended by a zeroed row; null for every timed family */

    suite_row growing; /* for time against size, at each of `growing_sides` */
    size_t growing_sides[MOST_SERIES_SIDES];
    suite_row threaded; /* for time against threads; a size of its own */
} timing_suite;

extern const timing_suite lava_suite, flowers_suite, floodit_suite;
