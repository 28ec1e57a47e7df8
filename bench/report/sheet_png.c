/* A sheet as a picture, drawn with cairo. */
#include "bench/cli/fail.h"
#include "bench/core/files.h"
#include "bench/report/sheet.h"

#include <cairo.h>
#include <math.h>

/* In pixels. */
enum {
    MARGIN = 28,
    GAP = 36,
    LINE_HEIGHT = 28,
    TITLE_HEIGHT = 34,
    HEADING_HEIGHT = 48,
    LARGEST_PITCH = 56,
    LEAST_LABELLED_PITCH = 14,
    WIDEST_ROW = 2200,
};

typedef struct font {
    const char *family;
    cairo_font_weight_t weight;
    double size;
    uint32_t rgb;
} font;

static const font heading_font = {"sans-serif", CAIRO_FONT_WEIGHT_BOLD, 21, 0x1c2430},
                  title_font = {"sans-serif", CAIRO_FONT_WEIGHT_NORMAL, 18, 0x1c2430},
                  note_font = {"sans-serif", CAIRO_FONT_WEIGHT_NORMAL, 16, 0x566070},
                  line_font = {"monospace", CAIRO_FONT_WEIGHT_NORMAL, 18, 0x1c2430};

typedef struct point {
    double x, y;
} point;

static void set_colour(cairo_t *cairo, uint32_t rgb) {
    cairo_set_source_rgb(cairo, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0,
                         (rgb & 0xff) / 255.0);
}

static void set_font(cairo_t *cairo, font font) {
    cairo_select_font_face(cairo, font.family, CAIRO_FONT_SLANT_NORMAL, font.weight);
    cairo_set_font_size(cairo, font.size);
    set_colour(cairo, font.rgb);
}

static double advance(cairo_t *cairo, const char *text) {
    cairo_text_extents_t extents;
    cairo_text_extents(cairo, text, &extents);
    return ceil(extents.x_advance);
}

static double width_in(cairo_t *cairo, font font, const char *text) {
    set_font(cairo, font);
    return advance(cairo, text);
}

/* Returns the text's right end. */
static double draw_text(cairo_t *cairo, font font, point corner, const char *text) {
    double width = width_in(cairo, font, text);
    cairo_move_to(cairo, corner.x, corner.y + font.size + 2);
    cairo_show_text(cairo, text);
    return corner.x + width;
}

static cairo_surface_t *surface_of_tiles(const panel *panel) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)panel->cols, (int)panel->rows);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(surface);
    for (size_t i = 0; pixels && i < panel->rows * panel->cols; i++) {
        pixels[i] = panel->tiles[i].rgb;
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static void paint_tiles(cairo_t *cairo, const panel *panel, point corner, double pitch) {
    cairo_surface_t *tiles = surface_of_tiles(panel);
    cairo_save(cairo);
    cairo_translate(cairo, corner.x, corner.y);
    cairo_scale(cairo, pitch, pitch);
    cairo_set_source_surface(cairo, tiles, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(tiles);
}

static void draw_frame(cairo_t *cairo, point corner, double side, double from, double thickness) {
    double inset = from + thickness / 2;
    cairo_set_line_width(cairo, thickness);
    cairo_rectangle(cairo, corner.x + inset, corner.y + inset, side - 2 * inset, side - 2 * inset);
    cairo_stroke(cairo);
}

static void decorate_tiles(cairo_t *cairo, const panel *panel, point corner, double pitch) {
    font label_font = line_font;
    label_font.size = pitch * fmin(0.55, 1.25 / (double)panel_label_width(panel));
    set_font(cairo, label_font);
    for (size_t i = 0; i < panel->rows * panel->cols; i++) {
        size_t row = i / panel->cols, col = i % panel->cols;
        point at = {corner.x + (double)col * pitch, corner.y + (double)row * pitch};
        tile tile = panel->tiles[i];
        double mark = tile.marked ? ceil(pitch / 12) : 0;
        set_colour(cairo, 0xffffff);
        draw_frame(cairo, at, pitch + 1 - ceil(mark / pitch), mark, tile.marked ? 2 : 1);
        set_colour(cairo, MARK_RGB);
        draw_frame(cairo, at, pitch, 0, mark);
        if (pitch >= LEAST_LABELLED_PITCH) {
            const char *label = panel->looks[tile.cell].label;
            set_colour(cairo, ink_on(tile.rgb));
            cairo_move_to(cairo, at.x + (pitch - advance(cairo, label)) / 2,
                          at.y + pitch / 2 + 0.36 * label_font.size);
            cairo_show_text(cairo, label);
        }
    }
}

static double pitch_of(const sheet *sheet, const panel *panel) {
    size_t pitch = sheet->panel_pixels / MAX(MAX(panel->rows, panel->cols), 1);
    return (double)CLAMP(pitch, 1, LARGEST_PITCH);
}

static point panel_size(cairo_t *cairo, const sheet *sheet, const panel *panel) {
    double pitch = pitch_of(sheet, panel);
    point size = {fmax(width_in(cairo, title_font, panel->title), pitch * (double)panel->cols),
                  TITLE_HEIGHT + pitch * (double)panel->rows};
    for (size_t i = 0; i < panel->line_count; i++) {
        size.x = fmax(size.x, width_in(cairo, line_font, panel->lines[i].text) + LINE_HEIGHT);
        size.y += LINE_HEIGHT;
    }
    return size;
}

static void draw_line(cairo_t *cairo, text_line line, point corner, double width) {
    set_colour(cairo, line.marked ? 0xfbdcdc : 0xf1f3f6);
    cairo_rectangle(cairo, corner.x, corner.y, width, LINE_HEIGHT);
    cairo_fill(cairo);
    set_colour(cairo, MARK_RGB);
    cairo_rectangle(cairo, corner.x, corner.y, line.marked ? 5 : 0, LINE_HEIGHT);
    cairo_fill(cairo);
    draw_text(cairo, line_font, (point){corner.x + LINE_HEIGHT / 2.0, corner.y}, line.text);
}

static void draw_panel(cairo_t *cairo, const panel *panel, point at, double width, double pitch) {
    draw_text(cairo, title_font, at, panel->title);
    at.y += TITLE_HEIGHT;
    if (panel->tiles) {
        paint_tiles(cairo, panel, at, pitch);
    }
    if (panel->looks && pitch >= LEAST_RULED_PITCH) {
        decorate_tiles(cairo, panel, at, pitch);
    }
    for (size_t i = 0; i < panel->line_count; i++) {
        draw_line(cairo, panel->lines[i], (point){at.x, at.y + (double)i * LINE_HEIGHT}, width);
    }
}

/* Returns the bottom right corner of what it drew. */
static point draw_sheet(cairo_t *cairo, const sheet *sheet) {
    point at = {MARGIN, MARGIN}, end = at;
    if (sheet->heading) {
        end.x = draw_text(cairo, heading_font, at, sheet->heading);
        at.y += HEADING_HEIGHT;
    }
    for (size_t i = 0; i < sheet->panels->len; i++) {
        const panel *panel = sheet->panels->pdata[i];
        point size = panel_size(cairo, sheet, panel);
        if (i > 0 && (panel->starts_row || at.x + size.x > WIDEST_ROW)) {
            at = (point){MARGIN, end.y + MARGIN};
        }
        draw_panel(cairo, panel, at, size.x, pitch_of(sheet, panel));
        end = (point){fmax(end.x, at.x + size.x), fmax(end.y, at.y + size.y)};
        at.x += size.x + GAP;
    }
    for (size_t i = 0; i < sheet->notes->len; i++) {
        at = (point){MARGIN, end.y + (i ? 0 : LINE_HEIGHT / 2)};
        end.x = fmax(end.x, draw_text(cairo, note_font, at, sheet->notes->pdata[i]));
        end.y = at.y + LINE_HEIGHT;
    }
    return end;
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned length) {
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static void require_success(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        fail("cannot draw the picture: %s", cairo_status_to_string(status));
    }
}

/* Destroys the surface. */
static GBytes *encode(cairo_surface_t *surface) {
    GByteArray *bytes = g_byte_array_new();
    require_success(cairo_surface_write_to_png_stream(surface, append_bytes, bytes));
    cairo_surface_destroy(surface);
    return g_byte_array_free_to_bytes(bytes);
}

/* Draws on a surface of the given size, and sets `size` to the size that would hold it all. */
static cairo_surface_t *render(const sheet *sheet, point *size) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size->x, (int)size->y);
    cairo_t *cairo = cairo_create(surface);
    set_colour(cairo, 0xffffff);
    cairo_paint(cairo);
    point end = draw_sheet(cairo, sheet);
    *size = (point){end.x + MARGIN, end.y + MARGIN};
    require_success(cairo_status(cairo));
    cairo_destroy(cairo);
    return surface;
}

void sheet_save_png(const sheet *sheet, const char *path) {
    point size = {1, 1};
    cairo_surface_destroy(render(sheet, &size));
    g_autoptr(GBytes) png = encode(render(sheet, &size));
    write_file(path, span_of_bytes(png));
}

GBytes *panel_as_png(const panel *panel) {
    return encode(surface_of_tiles(panel));
}
