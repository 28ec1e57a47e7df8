/* A page as one HTML file with no scripts, which loads nothing. */
#include "bench/report/page.h"
#include "bench/report/page_style.h"
#include "bench/report/printable.h"

static const char *const tone_classes[] = {
    [TONE_PLAIN] = "", [TONE_GOOD] = "good", [TONE_WARNING] = "warning", [TONE_BAD] = "bad"};

static void append_escaped(GString *html, const char *printable) {
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    g_string_append(html, escaped);
}

/* Writes nothing for a null text. */
static void append_between(GString *html, const char *open, const char *text, const char *close) {
    if (text) {
        g_autofree char *printable = printable_lines(text);
        g_string_append(html, open);
        append_escaped(html, printable);
        g_string_append(html, close);
    }
}

static void append_picture(GString *html, GBytes *png) {
    g_autofree char *base64 = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    g_string_append_printf(
        html, "<div class=pictured><img alt=\"\" src=\"data:image/png;base64,%s\"><div>", base64);
}

static void append_cell(GString *html, const page_cell *cell, const char *element) {
    g_string_append_printf(html, "<%s class=\"%s %s\">", element, tone_classes[cell->tone],
                           cell->numeric ? "numeric" : "");
    if (cell->picture) {
        append_picture(html, cell->picture);
    }
    append_between(html, "<mark>", cell->tag, "</mark> ");
    if (cell->link) {
        g_string_append_printf(html, "<a href=\"#part-%zu\">", cell->link);
        append_between(html, "", cell->text, "</a>");
    } else {
        append_between(html, cell->strong ? "<b>" : "", cell->text, cell->strong ? "</b>" : "");
    }
    append_between(html, "<small>", cell->detail, "</small>");
    g_string_append_printf(html, "%s</%s>", cell->picture ? "</div></div>" : "", element);
}

static void append_table(GString *html, const page_table *table, const char *folded_under) {
    append_between(html, "<details><summary>", folded_under, "</summary>");
    g_string_append(html, "<div class=scroll><table>");
    for (size_t i = 0; i < table->cells->len; i++) {
        g_string_append(html, i % table->columns == 0 ? "\n<tr>" : "");
        append_cell(html, &g_array_index(table->cells, page_cell, i),
                    i < table->columns ? "th" : "td");
    }
    g_string_append_printf(html, "</table></div>%s", folded_under ? "</details>" : "");
}

static void append_tiles(GString *html, const panel *panel) {
    g_string_append(html, "<table>");
    for (size_t i = 0; i < panel->rows * panel->cols; i++) {
        tile tile = panel->tiles[i];
        g_string_append_printf(html, "%s<td%s style=\"background:#%06x;color:#%06x\">",
                               i % panel->cols == 0 ? "\n<tr>" : "",
                               tile.marked ? " class=wrong" : "", tile.rgb, ink_on(tile.rgb));
        append_escaped(html, panel->looks[tile.cell].label);
    }
    g_string_append(html, "</table>");
}

static void append_lines(GString *html, const panel *panel) {
    g_string_append(html, "<pre>\n");
    for (size_t i = 0; i < panel->line_count; i++) {
        text_line line = panel->lines[i];
        append_between(html, line.marked ? "<b>" : "", line.text, line.marked ? " </b>\n" : "\n");
    }
    g_string_append(html, "</pre>");
}

static void append_sheet(GString *html, const sheet *sheet) {
    g_string_append(html, "<div class=sheet>");
    for (size_t i = 0; i < sheet->panels->len; i++) {
        const panel *panel = sheet->panels->pdata[i];
        append_between(html, "<figure><figcaption>", panel->title, "</figcaption>");
        (panel->looks ? append_tiles : append_lines)(html, panel);
        g_string_append(html, "</figure>");
    }
    g_string_append(html, "</div>");
    for (size_t i = 0; i < sheet->notes->len; i++) {
        append_between(html, "<p>", sheet->notes->pdata[i], "</p>");
    }
}

typedef struct progress {
    size_t sections, charts;
    const GPtrArray *images;
} progress;

static void append_block(GString *html, const block *block, progress *done) {
    switch (block->kind) {
    case BLOCK_SECTION:
        g_string_append_printf(html, "<h2 id=part-%zu>", ++done->sections);
        append_between(html, "", block->text, "</h2>");
        break;
    case BLOCK_HEADING:
        append_between(html, "<h3>", block->text, "</h3>");
        break;
    case BLOCK_PARAGRAPH:
        g_string_append_printf(html, "<p class=\"%s\">", tone_classes[block->tone]);
        append_between(html, "", block->text, "</p>");
        break;
    case BLOCK_CODE:
        append_between(html, "<pre>\n", block->text, "</pre>");
        break;
    case BLOCK_TABLE:
        append_table(html, block->table, block->text);
        break;
    case BLOCK_CHART:
        append_between(html, "<figure class=chart><figcaption>", block->chart->title,
                       "</figcaption>");
        g_string_append_printf(html, "%s</figure>", (char *)done->images->pdata[done->charts++]);
        break;
    case BLOCK_SHEET:
        append_sheet(html, block->sheet);
        break;
    }
    g_string_append_c(html, '\n');
}

void page_write_html(const page *page, GString *html) {
    g_autoptr(GPtrArray) charts = page_charts(page);
    g_autoptr(GPtrArray) images = charts_as_svg(charts);
    g_string_append_printf(
        html,
        "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
        "<meta name=viewport content=\"width=device-width,initial-scale=1\">\n"
        "<meta http-equiv=Content-Security-Policy "
        "content=\"default-src 'none';img-src data:;style-src 'unsafe-inline'\">\n"
        "<title>gridbench report</title>\n<link rel=icon href=\"data:,\">\n<style>%s</style>\n"
        "<main>\n<h1>gridbench report</h1>\n",
        page_style);
    progress done = {.images = images};
    for (size_t i = 0; i < page->blocks->len; i++) {
        append_block(html, &g_array_index(page->blocks, block, i), &done);
    }
    g_string_append(html, "</main>\n</html>\n");
}
