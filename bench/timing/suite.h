/* What is timed for a problem when the command line does not say. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MOST_ROW_PARAMETERS = 3, MOST_SERIES_SIDES = 6 };

typedef struct suite_row {
    const char *name; /* in tables and result files; null for the family's */
    const char *family;
    size_t side;
    const char *parameters[MOST_ROW_PARAMETERS]; /* KEY=VALUE */
    size_t inputs;                               /* to rotate; 0 for as many as suit the size */
} suite_row;

typedef struct timing_suite {
    size_t side;           /* for a family that has no row; 0 for the statement's limit */
    bool rows_only;        /* otherwise the rows are beside every timed family */
    size_t most_inputs;    /* to rotate on a tiny grid */
    const suite_row *rows; /* ended by a zeroed row; or null */

    suite_row growing; /* for time against size, at each of `growing_sides` */
    size_t growing_sides[MOST_SERIES_SIDES];
    suite_row threaded; /* for time against threads; a size of its own */
} timing_suite;

extern const timing_suite lava_suite, flowers_suite, floodit_suite;
