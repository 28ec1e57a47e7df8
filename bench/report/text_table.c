#include "bench/report/text_table.h"

#include "bench/report/printable.h"

#include <string.h>

enum { COLUMN_GAP = 2 };

typedef struct cell {
    char *text;
    size_t column;
    bool is_remark;
} cell;

struct text_table {
    char *alignments;
    size_t *widths;
    size_t next_column;
    GArray *cells;
};

text_table *text_table_new(const char *alignments) {
    text_table made = {g_strdup(alignments), g_new0(size_t, strlen(alignments)), 0,
                       g_array_new(false, false, sizeof(cell))};
    return g_memdup2(&made, sizeof made);
}

static void add(text_table *table, char *text, bool is_remark) {
    size_t column = table->next_column;
    cell made = {printable_copy(text), column, is_remark};
    g_array_append_val(table->cells, made);
    table->widths[column] = MAX(table->widths[column], is_remark ? 0 : text_width(made.text));
    table->next_column = is_remark || !table->alignments[column + 1] ? 0 : column + 1;
    g_free(text);
}

void text_table_add(text_table *table, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(table, g_strdup_vprintf(format, arguments), false);
    va_end(arguments);
}

void text_table_end_row(text_table *table, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(table, g_strdup_vprintf(format, arguments), true);
    va_end(arguments);
}

char *text_table_finish(text_table *table) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < table->cells->len; i++) {
        cell at = g_array_index(table->cells, cell, i);
        int spare = at.is_remark ? 0 : (int)(table->widths[at.column] - text_width(at.text));
        int before = table->alignments[at.column] == 'r' ? spare : 0;
        bool last = at.is_remark || !table->alignments[at.column + 1];
        g_string_append_printf(text, "%*s%s%*s%s", before, "", at.text,
                               last ? 0 : spare - before + COLUMN_GAP, "", last ? "\n" : "");
        g_free(at.text);
    }
    g_array_unref(table->cells);
    g_free(table->widths);
    g_free(table->alignments);
    g_free(table);
    return g_string_free(text, false);
}
