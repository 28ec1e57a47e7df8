/* Reads a text line by line, and refuses it with a place and a cause. */
#pragma once

#include "solvers/base/text.h"
#include "solvers/format/character.h"

#include <gridbench.h>

typedef struct gb_scanner {
    const char *start, *end;   /* of the text, less any byte-order mark */
    const char *at, *line_end; /* what is left of the current line, less its LF or CRLF */
    const char *next_line;
    char newline; /* LF, or CR in a text that has no LF */
    gb_message *why;
} gb_scanner;

/* Starts before the first line. */
gb_scanner gb_scan(gb_span text, gb_message *why);

/* Returns false, and stays where it is, after the last line. */
bool gb_next_line(gb_scanner *scanner);

/* These set the message, placed at `scanner->at`, and return GB_INVALID. */
GB_PRINTF(2) gb_status gb_refuse(const gb_scanner *scanner, const char *format, ...);
gb_status gb_refuse_character(const gb_scanner *scanner, const char *expected);

/* Refuses `text` where it first differs from `exact`, which is the same input as a writer spells
 * it. Frees `exact`. */
gb_status gb_require_exact(gb_span text, gb_text *exact, gb_message *why);
