/* A cell is one byte, but the middle dot U+00B7 takes two in text: C2 B7. Its cell is the B7. */
#pragma once

#include "solvers/base/cpu.h"
#include "solvers/base/text.h"

#include <string.h>

#define GB_MIDDLE_DOT_LEAD '\xC2'
#define GB_MIDDLE_DOT '\xB7'

/* With | and a byte for a result, so that loops over it become vector code. */
static inline uint8_t gb_is_ascii_cell(char byte) {
    return (byte == '*') | (byte == ' ') | (byte == '.');
}

static inline bool gb_is_empty_cell(char cell) {
    return cell == ' ' || cell == '.' || cell == GB_MIDDLE_DOT;
}

static inline bool gb_at_middle_dot(const char *at, const char *end) {
    return end - at >= 2 && at[0] == GB_MIDDLE_DOT_LEAD && at[1] == GB_MIDDLE_DOT;
}

/* The cells that `line` spells, or SIZE_MAX if it holds anything else. */
size_t gb_count_cells(gb_span line);

/* Writes the `count` cells of a valid `spelling`. `cells` may overlap it, if it starts no later. */
void gb_pack_cells(char *cells, size_t count, gb_span spelling);

/* Appends the cells of any `spelling`, with '?' for a byte that is no ASCII and no dot. */
void gb_decode_cells(gb_span spelling, gb_text *cells);

/* Spells out the dots in `text` from `start` on, which so far are one byte each. */
void gb_spell_dots(gb_text *text, size_t start);

/* The loops behind those calls, built once for each CPU level. */
typedef struct gb_spelling_loops {
    size_t (*count_cells)(gb_span line);
    size_t (*count_dots)(gb_span text);
    void (*pack)(char *cells, gb_span spelling);
    /* Works backwards, in place. The two ends are as far apart as there are dots. */
    void (*spell)(char *cells_end, char *text_end);
} gb_spelling_loops;

GB_DECLARE_LEVELS(const gb_spelling_loops, gb_spelling);
