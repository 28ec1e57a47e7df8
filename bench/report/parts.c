#include "bench/report/parts.h"

#include "bench/report/printable.h"

static size_t grids_before(const gb_grid *input, const gb_grid *end) {
    size_t count = 0;
    for (; input != end; input = input->next) {
        count++;
    }
    return count;
}

char *input_title(const task *task, const gb_grid *input, const gb_grid *grid) {
    GString *title = g_string_new("input");
    if (input->next) {
        g_string_append_printf(title, " %zu:", grids_before(input, grid) + 1);
    }
    g_string_append_printf(title, " %zu×%zu", grid->rows, grid->cols);
    for (size_t i = 0; i < task->domain->number_count; i++) {
        g_string_append_printf(title, ", %s %d", task->domain->numbers[i].name, grid->numbers[i]);
    }
    return g_string_free(title, false);
}

void sheet_note_grid_count(sheet *sheet, const gb_grid *input) {
    size_t count = grids_before(input, NULL);
    if (count > MOST_GRIDS_DRAWN) {
        sheet_add_note(sheet, "The first %d of %zu grids are drawn.", MOST_GRIDS_DRAWN, count);
    }
}

static gb_span take_visible_line(gb_span *rest, bool show_blanks) {
    gb_span line = take_line(rest);
    while (!show_blanks && line.length > 0 && g_ascii_isspace(line.bytes[line.length - 1])) {
        line.length--;
    }
    return line;
}

/* The offset of the first difference, or SIZE_MAX. */
static size_t find_difference(gb_span first, gb_span second) {
    size_t at = 0;
    while (at < first.length && at < second.length && first.bytes[at] == second.bytes[at]) {
        at++;
    }
    return at == first.length && at == second.length ? SIZE_MAX : at;
}

window window_around_difference(gb_span first, gb_span second, size_t lines, size_t bytes,
                                bool show_blanks) {
    for (size_t line = 0; first.length > 0 || second.length > 0; line++) {
        size_t at = find_difference(take_visible_line(&first, show_blanks),
                                    take_visible_line(&second, show_blanks));
        if (at != SIZE_MAX) {
            return (window){line < lines ? 0 : line - lines / 2, at < bytes ? 0 : at - bytes / 2,
                            lines, bytes};
        }
    }
    return (window){0, 0, lines, bytes};
}

/* Moves an offset that splits a UTF-8 character to that character's end. */
static size_t character_boundary(gb_span line, size_t at) {
    size_t limit = MIN(at + 3, line.length);
    while (at > 0 && at < limit && (line.bytes[at] & 0xc0) == 0x80) {
        at++;
    }
    return MIN(at, line.length);
}

static void add_cut_line(panel *panel, gb_span line, window part, bool show_blanks, bool marked) {
    size_t from = character_boundary(line, part.left);
    size_t to = character_boundary(line, part.left + part.cols);
    g_autoptr(GString) text = g_string_new(from > 0 ? "…" : "");
    append_printable(text, (gb_span){line.bytes + from, to - from}, show_blanks);
    g_string_append(text, to < line.length ? "…" : "");
    panel_add_line(panel, text->str, marked);
}

static void add_omission(panel *panel, size_t lines) {
    if (lines > 0) {
        g_autofree char *text = g_strdup_printf("(%zu more line%s)", lines, lines > 1 ? "s" : "");
        panel_add_line(panel, text, false);
    }
}

panel *sheet_add_excerpt(sheet *sheet, const char *title, gb_span text, gb_span other, window part,
                         bool show_blanks) {
    panel *added = sheet_add_text(sheet, title);
    size_t count = 0, end = part.top + part.rows;
    for (; text.length > 0; count++) {
        gb_span line = take_visible_line(&text, show_blanks);
        gb_span rival = take_visible_line(&other, show_blanks);
        if (count == part.top || (count < part.top && text.length == 0)) {
            add_omission(added, count + (count < part.top));
        }
        if (count >= part.top && count < end) {
            add_cut_line(added, line, part, show_blanks,
                         other.bytes && find_difference(line, rival) != SIZE_MAX);
        }
    }
    add_omission(added, count - MIN(count, end));
    if (count == 0) {
        panel_add_line(added, "(nothing)", false);
    }
    return added;
}
