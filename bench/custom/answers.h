#pragma once

#include "solvers/problem.h"

/* Right if the texts differ only in CRLF, blanks at the ends of lines and empty lines at the end.
 * Wrong only in whitespace if they have the same words. */
gb_ruling compare_answers(gb_span expected, gb_span actual, gb_message *why);
