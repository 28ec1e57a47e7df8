#include "bench/report/page.h"

static void clear_block(void *data) {
    block *block = data;
    if (block->table) {
        g_array_unref(block->table->cells);
        g_free(block->table);
    }
    g_clear_pointer(&block->chart, chart_free);
    g_clear_pointer(&block->sheet, sheet_free);
}

static void clear_cell(void *cell) {
    g_bytes_unref(((page_cell *)cell)->picture);
}

page *page_new(void) {
    page *made = g_new0(page, 1);
    made->strings = g_ptr_array_new_with_free_func(g_free);
    made->blocks = g_array_new(false, false, sizeof(block));
    g_array_set_clear_func(made->blocks, clear_block);
    page_add_text(made, BLOCK_SECTION, "Summary");
    made->summary = page_add_table(made, 2, NULL);
    page_table_add(made->summary, (page_cell){.text = "Part"});
    page_table_add(made->summary, (page_cell){.text = "Result"});
    return made;
}

void page_free(page *page) {
    g_array_unref(page->blocks);
    g_ptr_array_unref(page->strings);
    g_free(page);
}

const char *page_text(page *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return page_keep(page, text);
}

const char *page_keep(page *page, char *text) {
    g_ptr_array_add(page->strings, text);
    return text;
}

void page_add(page *page, block block) {
    if (block.chart && block.chart->series->len == 0) {
        clear_block(&block);
        return;
    }
    page->sections += block.kind == BLOCK_SECTION;
    g_array_append_val(page->blocks, block);
}

void page_add_text(page *page, block_kind kind, const char *text) {
    page_add(page, (block){.kind = kind, .text = text});
}

void page_add_notice(page *page, tone tone, const char *text) {
    page_add(page, (block){.kind = BLOCK_PARAGRAPH, .text = text, .tone = tone});
}

page_table *page_add_table(page *page, size_t columns, const char *folded_under) {
    page_table *table = g_new(page_table, 1);
    *table = (page_table){columns, g_array_new(false, false, sizeof(page_cell))};
    g_array_set_clear_func(table->cells, clear_cell);
    page_add(page, (block){.kind = BLOCK_TABLE, .text = folded_under, .table = table});
    return table;
}

page_table *page_add_headed_table(page *page, const page_cell *headings, size_t columns,
                                  const char *folded_under) {
    page_table *table = page_add_table(page, columns, folded_under);
    g_array_append_vals(table->cells, headings, (unsigned)columns);
    return table;
}

void page_table_add(page_table *table, page_cell cell) {
    g_array_append_val(table->cells, cell);
}

void page_summarise(page *page, tone tone, const char *topic, const char *finding) {
    page_table_add(page->summary, (page_cell){.text = topic, .link = page->sections});
    page_table_add(page->summary, (page_cell){.text = finding, .tone = tone});
}

GPtrArray *page_charts(const page *page) {
    GPtrArray *charts = g_ptr_array_new();
    for (size_t i = 0; i < page->blocks->len; i++) {
        chart *chart = g_array_index(page->blocks, block, i).chart;
        if (chart) {
            g_ptr_array_add(charts, chart);
        }
    }
    return charts;
}
