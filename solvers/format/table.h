/* Inputs that are a header of numbers and then a table of cells, as people type and paste them. */
#pragma once

#include "solvers/format/scanner.h"

/* Skips blanks, commas, semicolons and no-break spaces. Returns whether the line has more. */
bool gb_skip_separators(gb_scanner *scanner);

/* Whether the lines after this one hold nothing but separators. */
bool gb_is_last_line(gb_scanner scanner);

/* The same across lines. Returns whether the text has more. */
bool gb_find_word(gb_scanner *scanner);

/* Skips empty lines and titles, such as "Example 1:", above the header. */
gb_status gb_skip_titles(gb_scanner *scanner);

typedef struct gb_field {
    const char *name;
    size_t least, most;
    gb_status past_most; /* GB_TOO_LARGE for a size, or else GB_INVALID */
} gb_field;

/* Reads the next number, on this line or a later one. On refusal the scanner is at the number. */
gb_status gb_read_field(gb_scanner *scanner, gb_field field, size_t *value);

/* The cells of one line: a row, or the whole table when everything is on one line. */
typedef struct gb_cell_line {
    unsigned char *cells;
    size_t count, wanted;
    size_t cols;
} gb_cell_line;

/* Reads cells until the line ends or `wanted` are read. Each cell takes a byte of text or more. */
typedef gb_status gb_cell_reader(gb_scanner *scanner, gb_cell_line *line, const void *context);

/* Reads the rest of the text into `grid`, which the caller frees whatever the status. */
gb_status gb_read_table(gb_scanner *scanner, size_t rows, size_t cols, gb_cell_reader *read_cells,
                        const void *context, gb_grid *grid);
