/* A report apart from its format: a list of blocks. All text that it is given stays text. */
#pragma once

#include "bench/report/chart.h"
#include "bench/report/sheet.h"

typedef enum tone { TONE_PLAIN, TONE_GOOD, TONE_WARNING, TONE_BAD } tone;

typedef struct page_cell {
    const char *text;
    const char *detail; /* smaller, beneath the text; or null */
    const char *tag;    /* a word that marks the cell; or null */
    tone tone;
    bool strong, numeric;
    GBytes *picture; /* a PNG before the text; or null */
    size_t link;     /* the number of the section that it leads to; or 0 */
} page_cell;

/* The first row holds the headings. */
typedef struct page_table {
    size_t columns;
    GArray *cells;
} page_table;

typedef enum block_kind {
    BLOCK_SECTION,
    BLOCK_HEADING,
    BLOCK_PARAGRAPH,
    BLOCK_CODE,
    BLOCK_TABLE,
    BLOCK_CHART,
    BLOCK_SHEET,
} block_kind;

typedef struct block {
    block_kind kind;
    const char *text; /* for a table: what unfolds it, or null if it is always open */
    tone tone;
    page_table *table;
    chart *chart;
    sheet *sheet;
} block;

typedef struct page {
    GArray *blocks;
    size_t sections;
    page_table *summary;
    GPtrArray *strings;
} page;

/* Starts with the summary's section. */
page *page_new(void);
void page_free(page *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(page, page_free)

/* A string that lasts as long as the page. Text given to a block or a cell must last so long. */
GB_PRINTF(2) const char *page_text(page *page, const char *format, ...);
/* The same, taking over `text`. */
const char *page_keep(page *page, char *text);

/* The page takes over the block's chart or sheet. */
void page_add(page *page, block block);
void page_add_text(page *page, block_kind kind, const char *text);
void page_add_notice(page *page, tone tone, const char *text);
page_table *page_add_table(page *page, size_t columns, const char *folded_under);
page_table *page_add_headed_table(page *page, const page_cell *headings, size_t columns,
                                  const char *folded_under);
void page_table_add(page_table *table, page_cell cell);

/* Adds a line to the summary, which leads to the current section. */
void page_summarise(page *page, tone tone, const char *topic, const char *finding);

/* Borrows the charts, in their order. */
GPtrArray *page_charts(const page *page);

void page_write_html(const page *page, GString *html);
/* Leaves out charts and pictures. */
void page_write_markdown(const page *page, GString *markdown);
