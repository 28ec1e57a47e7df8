/* A drawing apart from its medium: titled panels, side by side as far as they fit, and notes.
 * All of its text is printable. */
#pragma once

#include "bench/report/style.h"

#include <glib.h>
#include <stdio.h>

typedef struct tile {
    uint32_t rgb;
    unsigned char cell;
    bool marked;
} tile;

typedef struct text_line {
    char *text;
    bool marked;
} text_line;

/* Holds tiles or lines. */
typedef struct panel {
    char *title;
    bool starts_row, has_marks;

    size_t rows, cols;
    tile *tiles;
    cell_look *looks; /* by cell; null where a tile is too small for a label */

    text_line *lines;
    size_t line_count;
} panel;

typedef struct sheet {
    char *heading; /* or null */
    GPtrArray *panels, *notes;
    size_t panel_pixels; /* the longest side of a grid in a picture */
} sheet;

sheet *sheet_new(size_t panel_pixels);
void sheet_free(sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sheet, sheet_free)

GB_PRINTF(2) void sheet_set_heading(sheet *sheet, const char *format, ...);
GB_PRINTF(2) void sheet_add_note(sheet *sheet, const char *format, ...);

/* Cells in the shape of `input`. Those that differ from `other`, unless it is null, are marked. */
typedef struct grid_view {
    const draw_style *style;
    const gb_grid *input;
    const unsigned char *cells, *other;
} grid_view;

typedef struct window {
    size_t top, left, rows, cols;
} window;

/* At most `rows` by `cols` cells of the grid, with the cell at index `centre` in the middle. */
window window_around(const gb_grid *grid, size_t centre, size_t rows, size_t cols);

/* Says which part of the grid the window holds, unless it holds all. */
void sheet_note_window(sheet *sheet, const gb_grid *grid, window part);

panel *sheet_add_cells(sheet *sheet, const char *title, grid_view view, window part);

/* The whole grid without labels. A tile has the mean colour of `block` by `block` cells. */
panel *sheet_add_overview(sheet *sheet, const char *title, grid_view view, size_t block);

panel *sheet_add_text(sheet *sheet, const char *title);
void panel_add_line(panel *panel, const char *printable, bool marked);

/* The columns that the longest label takes. */
size_t panel_label_width(const panel *panel);

/* Black or white, whichever reads better on `rgb`. */
uint32_t ink_on(uint32_t rgb);

enum { MARK_RGB = 0xd0021b };

/* ---- As text (sheet_text.c) ---- */

typedef enum colour_depth { NO_COLOURS, INDEXED_COLOURS, TRUE_COLOURS } colour_depth;

typedef struct screen {
    size_t columns;
    colour_depth colours;
} screen;

#define PLAIN_SCREEN ((screen){120, NO_COLOURS})

screen screen_of(FILE *stream);
void sheet_append_text(const sheet *sheet, screen screen, GString *text);
void sheet_print(const sheet *sheet, FILE *stream);

/* ---- As a picture (sheet_png.c) ---- */

enum { LEAST_RULED_PITCH = 7 }; /* the pixels that a cell needs to be given a border */

void sheet_save_png(const sheet *sheet, const char *path);

/* One pixel a tile. */
GBytes *panel_as_png(const panel *panel);
