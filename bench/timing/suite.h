/* What is timed for a problem when the command line does not say. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MOST_ROW_PARAMETERS = 3 };

typedef struct suite_row {
    const char *name; /* in tables and result files; null for the family's */
    const char *family;
    size_t side;
    const char *parameters[MOST_ROW_PARAMETERS]; /* KEY=VALUE */
} suite_row;

typedef struct timing_suite {
    size_t side;           /* for a family that has no row; 0 for the statement's limit */
    bool rows_only;        /* otherwise the rows are beside every timed family */
    size_t most_inputs;    /* to rotate on a tiny grid */
    const suite_row *rows; /* ended by a zeroed row; or null */
} timing_suite;

extern const timing_suite lava_suite, flowers_suite, floodit_suite;
