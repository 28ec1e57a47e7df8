/* An answer as one JSON array of rows. The program was given '.' for every empty cell. */
#pragma once

#include "solvers/problem.h"

gb_ruling gb_read_json_rows(const gb_grid *input, gb_span text, gb_text *answer, gb_message *why);

/* Leaves a middle dot as one byte, for gb_spell_dots. */
void gb_write_json_rows(const gb_grid *input, gb_span cells, gb_text *text);
