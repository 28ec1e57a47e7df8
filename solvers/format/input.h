/* The steps that every built-in gb_problem.read_input shares. */
#pragma once

#include "solvers/format/scanner.h"
#include "solvers/problem.h"

/* Reads any accepted form, under the statement's limits if `strict`. May leave memory in `input`.
 */
typedef gb_status gb_input_parser(const gb_problem *problem, gb_scanner *scanner, bool strict,
                                  gb_grid *input);

/* As gb_problem.read_input. A strict text is one that `write` gives back byte for byte. */
gb_status gb_read_input_with(gb_input_parser *parse, gb_input_writer *write,
                             const gb_problem *problem, gb_span text, gb_dialect dialect,
                             gb_grid *input, gb_message *why);
