/* A table for the terminal, each column as wide as its cells need. Any bytes stay text. */
#pragma once

#include "solvers/base/text.h"

#include <glib.h>

typedef struct text_table text_table;

/* `alignments` has an 'l' or an 'r' for each column. */
text_table *text_table_new(const char *alignments);

/* Fills the next cell. */
GB_PRINTF(2) void text_table_add(text_table *table, const char *format, ...);
/* Ends the row with a remark, which runs on over the columns that are left. */
GB_PRINTF(2) void text_table_end_row(text_table *table, const char *format, ...);

/* Returns the text, for the caller to free, and frees the table. */
char *text_table_finish(text_table *table);
