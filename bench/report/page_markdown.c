/* A page as GitHub's Markdown. */
#include "bench/report/markdown.h"
#include "bench/report/page.h"
#include "bench/report/printable.h"

#include <string.h>

static void append_between(GString *markdown, const char *open, const char *text,
                           const char *close) {
    if (text && *text) {
        g_string_append(markdown, open);
        markdown_append_text(markdown, text);
        g_string_append(markdown, close);
    }
}

static void append_row(GString *markdown, const page_cell *cells, size_t count) {
    for (const page_cell *cell = cells; cell < cells + count; cell++) {
        const char *emphasis = cell->strong || cell->tone == TONE_BAD ? "**" : "";
        g_string_append(markdown, "| ");
        append_between(markdown, "*", cell->tag, "* ");
        append_between(markdown, emphasis, cell->text, emphasis);
        append_between(markdown, " (", cell->detail, ")");
        g_string_append_c(markdown, ' ');
    }
    g_string_append(markdown, "|\n");
}

static void append_table(GString *markdown, const page_table *table) {
    const page_cell *cells = &g_array_index(table->cells, page_cell, 0);
    append_row(markdown, cells, table->columns);
    for (size_t i = 0; i < table->columns; i++) {
        g_string_append(markdown, cells[i].numeric ? "|--:" : "|---");
    }
    g_string_append(markdown, "|\n");
    for (size_t i = table->columns; i < table->cells->len; i += table->columns) {
        append_row(markdown, cells + i, table->columns);
    }
}

/* The fence is longer than any run of backticks in the text, which therefore cannot close it. */
static void append_code(GString *markdown, const char *text) {
    g_autofree char *lines = printable_lines(text);
    size_t longest = 2;
    for (const char *at = lines; (at = strchr(at, '`')); at += strspn(at, "`")) {
        longest = MAX(longest, strspn(at, "`"));
    }
    g_autofree char *fence = g_strnfill(longest + 1, '`');
    g_string_append_printf(markdown, "%stext\n%s\n%s\n", fence, g_strchomp(lines), fence);
}

static void append_sheet(GString *markdown, const sheet *sheet) {
    g_autoptr(GString) text = g_string_new(NULL);
    sheet_append_text(sheet, PLAIN_SCREEN, text);
    append_code(markdown, text->str);
}

static void append_block(GString *markdown, const block *block) {
    switch (block->kind) {
    case BLOCK_SECTION:
        append_between(markdown, "\n## ", block->text, "\n");
        break;
    case BLOCK_HEADING:
        append_between(markdown, "\n### ", block->text, "\n");
        break;
    case BLOCK_PARAGRAPH:
        append_between(markdown, block->tone == TONE_PLAIN ? "\n" : "\n> ", block->text, "\n");
        break;
    case BLOCK_CODE:
        g_string_append_c(markdown, '\n');
        append_code(markdown, block->text);
        break;
    case BLOCK_TABLE:
        append_between(markdown, "\n", block->text, ":\n");
        g_string_append_c(markdown, '\n');
        append_table(markdown, block->table);
        break;
    case BLOCK_CHART:
        break;
    case BLOCK_SHEET:
        g_string_append_c(markdown, '\n');
        append_sheet(markdown, block->sheet);
        break;
    }
}

void page_write_markdown(const page *page, GString *markdown) {
    g_string_append(markdown, "# gridbench report\n");
    for (size_t i = 0; i < page->blocks->len; i++) {
        append_block(markdown, &g_array_index(page->blocks, block, i));
    }
}
