/* Answers that are a grid of the input's shape, one row a line. */
#pragma once

#include "solvers/problem.h"

/* Appends the cells that one line or string of an answer spells. */
typedef void gb_row_decoder(gb_span spelling, gb_text *cells);

typedef struct gb_row_format {
    gb_row_decoder *decode;
    bool spaces_are_cells;
} gb_row_format;

/* As gb_problem.read_answer. */
gb_ruling gb_read_rows(gb_row_format format, const gb_grid *input, gb_span text, gb_text *answer,
                       gb_message *why);

/* Appends `cells` in lines of `input->cols` bytes, however many there are. */
void gb_write_rows(const gb_grid *input, gb_span cells, gb_text *text);

/* Says why `cell`, the first wrong one, should be as it is in `expected`. */
typedef const char *gb_cell_explainer(const gb_grid *input, size_t cell, char expected);

/* As gb_problem.check, where only one answer is right. */
gb_ruling gb_check_cells(gb_cell_explainer *explain, const gb_grid *input, gb_span expected,
                         gb_span actual, gb_message *why);
