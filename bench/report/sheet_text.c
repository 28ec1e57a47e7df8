/* A sheet as text. A mark is a pair of brackets or a leading '>', so it shows without colour. */
#include "bench/report/printable.h"
#include "bench/report/sheet.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { GAP = 3, FOREGROUND = 38, BACKGROUND = 48, DULL_RANGE = 28 };

typedef struct pen {
    GString *text;
    colour_depth colours;
} pen;

screen screen_of(FILE *stream) {
    screen found = PLAIN_SCREEN;
    struct winsize size = {0};
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0) {
        return found;
    }
    found.columns = size.ws_col ? size.ws_col : found.columns;
    const char *refusal = getenv("NO_COLOR");
    if (!(refusal && *refusal) && g_strcmp0(getenv("TERM"), "dumb") != 0) {
        found.colours = getenv("COLORTERM") ? TRUE_COLOURS : INDEXED_COLOURS;
    }
    return found;
}

/* The nearest of the six levels in xterm's colour cube: 0, 95, 135, 175, 215 and 255. */
static unsigned cube_level(unsigned channel) {
    return channel < 48 ? 0 : channel < 115 ? 1 : (channel - 35) / 40;
}

/* The cube would give false tints to dull colours, which take one of the 24 greys instead. */
static unsigned colour_index(unsigned red, unsigned green, unsigned blue) {
    unsigned brightest = MAX(red, MAX(green, blue)), darkest = MIN(red, MIN(green, blue));
    if (brightest - darkest < DULL_RANGE) {
        return 232 + MIN((red + green + blue) / 30, 23);
    }
    return 16 + 36 * cube_level(red) + 6 * cube_level(green) + cube_level(blue);
}

static void set_colour(pen pen, int layer, uint32_t rgb) {
    unsigned red = rgb >> 16, green = rgb >> 8 & 0xff, blue = rgb & 0xff;
    if (pen.colours == TRUE_COLOURS) {
        g_string_append_printf(pen.text, "\033[%d;2;%u;%u;%um", layer, red, green, blue);
    } else if (pen.colours == INDEXED_COLOURS) {
        g_string_append_printf(pen.text, "\033[%d;5;%um", layer, colour_index(red, green, blue));
    }
}

static void set_paper(pen pen, uint32_t rgb) {
    set_colour(pen, BACKGROUND, rgb);
    set_colour(pen, FOREGROUND, ink_on(rgb));
}

static void reset(pen pen) {
    g_string_append(pen.text, pen.colours ? "\033[0m" : "");
}

static void pad(pen pen, size_t columns) {
    g_string_append_printf(pen.text, "%*s", (int)columns, "");
}

/* A panel with its measures. Its height leaves out the title. */
typedef struct block {
    const panel *panel;
    size_t label_width, body_width, width, height;
} block;

static block measure(const panel *panel) {
    block made = {panel, panel_label_width(panel), panel->cols, 0, (panel->rows + 1) / 2};
    if (panel->looks) {
        made.body_width *= made.label_width + (panel->has_marks ? 2 : 1);
        made.height = panel->rows;
    }
    for (size_t i = 0; i < panel->line_count; i++, made.height++) {
        size_t width = text_width(panel->lines[i].text) + (panel->has_marks ? 2 : 0);
        made.body_width = MAX(made.body_width, width);
    }
    made.width = MAX(made.body_width, text_width(panel->title));
    return made;
}

static void write_cells(pen pen, const block *block, size_t row) {
    const panel *panel = block->panel;
    for (size_t col = 0; col < panel->cols; col++) {
        tile tile = panel->tiles[row * panel->cols + col];
        const char *label = panel->looks[tile.cell].label;
        set_paper(pen, tile.marked ? MARK_RGB : tile.rgb);
        g_string_append(pen.text, tile.marked ? "[" : panel->has_marks ? " " : "");
        pad(pen, block->label_width - text_width(label));
        g_string_append_printf(pen.text, "%s%c", label, tile.marked ? ']' : ' ');
    }
    reset(pen);
}

/* A character holds two tiles, one above the other, which makes them about square. */
static void write_half_blocks(pen pen, const panel *panel, size_t row) {
    for (size_t col = 0; col < panel->cols; col++) {
        set_colour(pen, FOREGROUND, panel->tiles[row * panel->cols + col].rgb);
        if (row + 1 < panel->rows) {
            set_colour(pen, BACKGROUND, panel->tiles[(row + 1) * panel->cols + col].rgb);
        }
        g_string_append(pen.text, "▀");
    }
    reset(pen);
}

static size_t write_line(pen pen, const panel *panel, text_line line) {
    const char *margin = line.marked ? "> " : panel->has_marks ? "  " : "";
    if (line.marked) {
        set_paper(pen, MARK_RGB);
    }
    g_string_append_printf(pen.text, "%s%s", margin, line.text);
    reset(pen);
    return strlen(margin) + text_width(line.text);
}

/* Row 0 is the title. Returns the columns used. */
static size_t write_row(pen pen, const block *block, size_t row) {
    const panel *panel = block->panel;
    if (row == 0) {
        g_string_append_printf(pen.text, "%s%s", pen.colours ? "\033[1m" : "", panel->title);
        reset(pen);
        return text_width(panel->title);
    }
    if (row > block->height) {
        return 0;
    }
    if (panel->lines) {
        return write_line(pen, panel, panel->lines[row - 1]);
    }
    if (panel->looks) {
        write_cells(pen, block, row - 1);
    } else {
        write_half_blocks(pen, panel, 2 * (row - 1));
    }
    return block->body_width;
}

static void end_line(GString *text) {
    while (text->len > 0 && text->str[text->len - 1] == ' ') {
        g_string_truncate(text, text->len - 1);
    }
    g_string_append_c(text, '\n');
}

static void write_side_by_side(pen pen, const block *blocks, size_t count) {
    size_t height = 0;
    for (size_t i = 0; i < count; i++) {
        height = MAX(height, blocks[i].height);
    }
    for (size_t row = 0; row <= height; row++) {
        for (size_t i = 0; i < count; i++) {
            pad(pen, blocks[i].width + GAP - write_row(pen, &blocks[i], row));
        }
        end_line(pen.text);
    }
}

static size_t count_that_fits(const block *blocks, size_t available, size_t columns) {
    size_t count = 1;
    for (size_t used = blocks[0].width; count < available; count++) {
        used += GAP + blocks[count].width;
        if (used > columns || blocks[count].panel->starts_row) {
            break;
        }
    }
    return count;
}

void sheet_append_text(const sheet *sheet, screen screen, GString *text) {
    size_t total = sheet->panels->len;
    g_autofree block *blocks = g_new(block, total);
    for (size_t i = 0; i < total; i++) {
        blocks[i] = measure(sheet->panels->pdata[i]);
    }
    if (sheet->heading) {
        g_string_append_printf(text, "%s\n\n", sheet->heading);
    }
    for (size_t first = 0, count; first < total; first += count) {
        count = count_that_fits(blocks + first, total - first, screen.columns);
        g_string_append(text, first ? "\n" : "");
        write_side_by_side((pen){text, screen.colours}, blocks + first, count);
    }
    for (size_t i = 0; i < sheet->notes->len; i++) {
        g_string_append_printf(text, "%s%s\n", i ? "" : "\n", (char *)sheet->notes->pdata[i]);
    }
}

void sheet_print(const sheet *sheet, FILE *stream) {
    g_autoptr(GString) text = g_string_new(NULL);
    sheet_append_text(sheet, screen_of(stream), text);
    fputs(text->str, stream);
}
