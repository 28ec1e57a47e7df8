/* Input files as the command line names them. Each call fails with file, line, column and cause.
 * A null `path`, or "-", is standard input. */
#pragma once

#include "solvers/problem.h"

/* How messages name the file. */
const char *input_name(const char *path);

/* The caller frees the grid with gb_grid_free. */
gb_grid read_input_file(const gb_problem *problem, const char *path, gb_dialect dialect);

/* The same in two steps. `read` refuses a huge or endless input whose beginning is already bad.
 * The text has a byte to spare. */
gb_text load_input(const gb_problem *problem, gb_input_reader *read, const char *path,
                   gb_dialect dialect);
gb_grid parse_input(const gb_problem *problem, gb_input_reader *read, const char *path,
                    gb_dialect dialect, gb_span text);
