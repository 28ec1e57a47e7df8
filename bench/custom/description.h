/* All that a problem file says. */
#pragma once

#include "bench/custom/entries.h"
#include "gen/custom/rules.h"

enum { MOST_FIELDS = GB_GRID_NUMBERS + 2, SPELLING_SIZE = 12, CELL_VALUES = 256 };

/* A field of the header is one of these, or else the index of an extra number. */
enum { FIELD_ROWS = GB_GRID_NUMBERS, FIELD_COLS, FIELD_SIDE };

typedef struct header_field {
    size_t meaning;
    bool ends_line;
} header_field;

typedef enum case_layout { ONE_CASE, COUNTED, UNTIL_END_LINE, UNTIL_END_OF_FILE } case_layout;

/* A range of numbers too wide for each to have a cell. A cell stands for those up to the next. */
typedef struct wide_range {
    size_t first_cell, count; /* `count` is 0 if there is no such range */
    int numbers[CELL_VALUES]; /* rising, from the least of the range to its most */
} wide_range;

typedef struct description {
    gen_rules rules;
    header_field header[MOST_FIELDS];
    size_t field_count; /* 0 where the input has no header */

    char spellings[CELL_VALUES][SPELLING_SIZE]; /* of each cell, in UTF-8; empty if it is none */
    bool spelt_as_bytes;                        /* each cell is its own ASCII character */
    wide_range wide;
    char separator; /* between cells; 0 where they are packed */

    case_layout cases;
    const char *end_line;
    size_t stated_most_cases; /* 0 where the file gives no limit */

    double time_limit; /* these two are 0 unless the file sets them */
    size_t memory_limit;
    const char *summary;
    const entry *reference, *checker; /* or null */

    GPtrArray *entries; /* owns every string above */
    char *name;
} description;

/* Returns null, with line and cause in `why`, for a text that is no valid problem file. */
description *description_parse(gb_span text, const char *default_name, gb_message *why);
void description_free(description *description);

static inline bool has_fixed_size(const description *description) {
    const gen_domain *domain = &description->rules.domain;
    return domain->least_rows == domain->most_rows && domain->least_cols == domain->most_cols;
}

/* ---- Its steps, each of which returns false with `why` set ---- */

bool describe_header(description *description, gb_message *why);
bool describe_symbols(description *description, gb_message *why);
