#include "bench/report/sheet.h"

#include "bench/report/printable.h"

enum { CELL_VALUES = 256, MOST_SAMPLES_A_SIDE = 8 };

static void panel_free(void *data) {
    panel *panel = data;
    for (size_t i = 0; i < panel->line_count; i++) {
        g_free(panel->lines[i].text);
    }
    g_free(panel->lines);
    g_free(panel->looks);
    g_free(panel->tiles);
    g_free(panel->title);
    g_free(panel);
}

sheet *sheet_new(size_t panel_pixels) {
    sheet *made = g_new0(sheet, 1);
    made->panels = g_ptr_array_new_with_free_func(panel_free);
    made->notes = g_ptr_array_new_with_free_func(g_free);
    made->panel_pixels = panel_pixels;
    return made;
}

void sheet_free(sheet *sheet) {
    g_ptr_array_unref(sheet->panels);
    g_ptr_array_unref(sheet->notes);
    g_free(sheet->heading);
    g_free(sheet);
}

void sheet_set_heading(sheet *sheet, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sheet->heading = printable_copy(text);
}

void sheet_add_note(sheet *sheet, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(sheet->notes, printable_copy(text));
}

static size_t start_around(size_t centre, size_t length, size_t whole) {
    return MIN(centre - MIN(centre, length / 2), whole - length);
}

window window_around(const gb_grid *grid, size_t centre, size_t rows, size_t cols) {
    window part = {.rows = MIN(rows, grid->rows), .cols = MIN(cols, grid->cols)};
    if (grid->cols > 0) {
        part.top = start_around(centre / grid->cols, part.rows, grid->rows);
        part.left = start_around(centre % grid->cols, part.cols, grid->cols);
    }
    return part;
}

void sheet_note_window(sheet *sheet, const gb_grid *grid, window part) {
    if (part.rows * part.cols < grid->rows * grid->cols) {
        sheet_add_note(sheet, "Cut to rows %zu-%zu and columns %zu-%zu of %zu×%zu.", part.top + 1,
                       part.top + part.rows, part.left + 1, part.left + part.cols, grid->rows,
                       grid->cols);
    }
}

panel *sheet_add_text(sheet *sheet, const char *title) {
    panel *added = g_new0(panel, 1);
    added->title = printable_copy(title);
    g_ptr_array_add(sheet->panels, added);
    return added;
}

void panel_add_line(panel *panel, const char *printable, bool marked) {
    panel->lines = g_renew(text_line, panel->lines, panel->line_count + 1);
    panel->lines[panel->line_count++] = (text_line){g_strdup(printable), marked};
    panel->has_marks |= marked;
}

static panel *add_tiles(sheet *sheet, const char *title, grid_view view, size_t rows, size_t cols) {
    panel *added = sheet_add_text(sheet, title);
    if (rows * cols == 0) {
        panel_add_line(added, "(no cells)", false);
        return added;
    }
    added->rows = rows;
    added->cols = cols;
    added->tiles = g_new0(tile, rows * cols);
    added->looks = g_new(cell_look, CELL_VALUES);
    for (unsigned cell = 0; cell < CELL_VALUES; cell++) {
        added->looks[cell] = view.style->look(view.style, view.input, (unsigned char)cell);
    }
    return added;
}

panel *sheet_add_cells(sheet *sheet, const char *title, grid_view view, window part) {
    panel *added = add_tiles(sheet, title, view, part.rows, part.cols);
    for (size_t i = 0; i < part.rows * part.cols; i++) {
        size_t at = (part.top + i / part.cols) * view.input->cols + part.left + i % part.cols;
        unsigned char cell = view.cells[at];
        added->tiles[i] =
            (tile){added->looks[cell].rgb, cell, view.other && view.other[at] != cell};
        added->has_marks |= added->tiles[i].marked;
    }
    return added;
}

/* A large block is sampled, at an odd step so that stripes do not alias to one colour. */
static uint32_t mean_colour(grid_view view, const cell_look *looks, size_t top, size_t left,
                            size_t block) {
    size_t bottom = MIN(top + block, view.input->rows), right = MIN(left + block, view.input->cols);
    size_t step = block / MOST_SAMPLES_A_SIDE | 1;
    uint32_t red = 0, green = 0, blue = 0, count = 0;
    for (size_t row = top; row < bottom; row += step) {
        for (size_t col = left; col < right; col += step, count++) {
            uint32_t rgb = looks[view.cells[row * view.input->cols + col]].rgb;
            red += rgb >> 16, green += rgb >> 8 & 0xff, blue += rgb & 0xff;
        }
    }
    return red / count << 16 | green / count << 8 | blue / count;
}

panel *sheet_add_overview(sheet *sheet, const char *title, grid_view view, size_t block) {
    panel *added = add_tiles(sheet, title, view, (view.input->rows + block - 1) / block,
                             (view.input->cols + block - 1) / block);
    g_autofree cell_look *looks = g_steal_pointer(&added->looks);
    for (size_t row = 0; row < added->rows; row++) {
        for (size_t col = 0; col < added->cols; col++) {
            added->tiles[row * added->cols + col].rgb =
                mean_colour(view, looks, row * block, col * block, block);
        }
    }
    return added;
}

size_t panel_label_width(const panel *panel) {
    size_t widest = 1;
    for (size_t i = 0; panel->looks && i < panel->rows * panel->cols; i++) {
        size_t width = text_width(panel->looks[panel->tiles[i].cell].label);
        widest = MAX(widest, width);
    }
    return widest;
}

uint32_t ink_on(uint32_t rgb) {
    uint32_t luma = (299 * (rgb >> 16) + 587 * (rgb >> 8 & 0xff) + 114 * (rgb & 0xff)) / 1000;
    return luma > 135 ? 0x000000 : 0xffffff;
}
