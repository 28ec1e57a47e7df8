/* What the reading of cases and headers shares with the reading of cells. */
#pragma once

#include "bench/custom/description.h"
#include "solvers/format/table.h"

typedef struct input_reader {
    const description *description;
    gb_scanner *scanner;
    bool strict;
    bool one_line;            /* everything is on one line, as when pasted from a page */
    GHashTable *cell_by_word; /* each cell plus one; null where cells are spelt as bytes */
} input_reader;

GHashTable *index_spellings(const description *description);

/* The word at the scanner, up to a separator. */
gb_span peek_word(gb_scanner scanner);

/* Whether a line after the scanner's holds any text, or a blank that is a cell. */
bool has_later_row(const input_reader *reader);

/* Reads the rows that follow a header, into a grid whose size is set and which has no cells. */
gb_status read_cells(const input_reader *reader, gb_grid *grid);

/* Sets the size of a grid with no header, from its first row and the lines that are left. */
void measure_grid(const input_reader *reader, gb_grid *grid);
