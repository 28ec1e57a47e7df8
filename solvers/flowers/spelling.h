/* A cell is one byte, but the middle dot U+00B7 takes two in text: C2 B7. Its cell is the B7. */
#pragma once

#include "solvers/base/text.h"

#define GB_MIDDLE_DOT_LEAD '\xC2'
#define GB_MIDDLE_DOT '\xB7'

static inline bool gb_is_empty_cell(char cell) {
    return cell == ' ' || cell == '.' || cell == GB_MIDDLE_DOT;
}

/* Appends the cells that `spelling` spells, with '?' for a byte that is no ASCII and no dot. */
void gb_decode_cells(gb_span spelling, gb_text *cells);

/* Spells out the dots in `text` from `start` on, which so far are one byte each. */
void gb_spell_dots(gb_text *text, size_t start);
