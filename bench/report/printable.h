/* Other people's bytes as text that is safe to show: valid UTF-8 with no control characters. */
#pragma once

#include "solvers/base/text.h"

#include <glib.h>

/* What cannot be printed, a line end included, is written as \xNN. With `show_blanks`, spaces,
 * tabs and line ends get symbols. */
void append_printable(GString *text, gb_span bytes, bool show_blanks);

char *printable_copy(const char *text);
/* Keeps tabs and line ends. */
char *printable_lines(const char *text);

/* The columns that valid UTF-8 takes in a terminal. */
size_t text_width(const char *text);

/* Removes the first line from `rest` and returns it with its line end. */
gb_span take_line(gb_span *rest);
