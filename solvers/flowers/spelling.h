/* A cell is one byte, but the middle dot U+00B7 takes two in text: C2 B7. Its cell is the B7. */
#pragma once

#include "solvers/base/text.h"

#define GB_MIDDLE_DOT_LEAD '\xC2'
#define GB_MIDDLE_DOT '\xB7'

static inline bool gb_is_empty_cell(char cell) {
    return cell == ' ' || cell == '.' || cell == GB_MIDDLE_DOT;
}

static inline bool gb_at_middle_dot(const char *at, const char *end) {
    return end - at >= 2 && at[0] == GB_MIDDLE_DOT_LEAD && at[1] == GB_MIDDLE_DOT;
}

/* Writes the `count` cells of a valid `spelling`. `cells` may overlap it, if it starts no later. */
void gb_pack_cells(char *cells, size_t count, gb_span spelling);

/* Appends the cells of any `spelling`, with '?' for a byte that is no ASCII and no dot. */
void gb_decode_cells(gb_span spelling, gb_text *cells);

/* Spells out the dots in `text` from `start` on, which so far are one byte each. */
void gb_spell_dots(gb_text *text, size_t start);
