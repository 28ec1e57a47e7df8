#include "bench/report/difference.h"

#include "bench/report/parts.h"
#include "solvers/base/grid.h"

enum {
    PANEL_PIXELS = 480,
    MOST_ROWS = 20,
    LEAST_COLS = 8,
    LINE_BYTES = 36,
    COLUMNS_A_CELL = 2 + 3 + 3, /* in the input, and in two answers with room for brackets */
    COLUMNS_BETWEEN = 6,
};

/* The answer's cells, or null if it does not have the input's shape. */
static const unsigned char *cells_of(const difference *failure, const outcome *outcome) {
    size_t area = gb_grid_area(failure->input);
    bool fits = failure->task->style->answer_is_grid && area > 0 && outcome->answer.length == area;
    return fits && outcome->verdict != VERDICT_WRONG_WHITESPACE
               ? (const unsigned char *)outcome->answer.bytes
               : NULL;
}

static bool said_nothing(const outcome *outcome) {
    return outcome->answer.length == 0 && outcome->output.length == 0 &&
           outcome->verdict != VERDICT_ACCEPTED && outcome->verdict != VERDICT_WRONG_ANSWER;
}

static gb_span text_of(const difference *failure, const outcome *outcome, gb_text *storage) {
    const task *task = failure->task;
    if (outcome->output.bytes) {
        return outcome->output;
    }
    if (!said_nothing(outcome)) {
        gb_dialect dialect = task->dialect;
        dialect.json |= failure->actual->in_json;
        task->problem->write_answer(task->problem, failure->input, outcome->answer, dialect,
                                    storage);
    }
    return gb_text_span(storage);
}

static window window_for(const gb_grid *grid, size_t centre, size_t columns) {
    size_t cols = (columns - MIN(columns, COLUMNS_BETWEEN)) / COLUMNS_A_CELL;
    return window_around(grid, centre, MOST_ROWS, CLAMP(cols, LEAST_COLS, MOST_ROWS));
}

static void add_inputs(sheet *sheet, const difference *failure, size_t centre, size_t columns) {
    const gb_grid *grid = failure->input;
    for (size_t i = 0; grid && i < MOST_GRIDS_DRAWN; i++, grid = grid->next) {
        g_autofree char *title = input_title(failure->task, failure->input, grid);
        window part = window_for(grid, centre, columns);
        sheet_add_cells(sheet, title, (grid_view){failure->task->style, grid, grid->cells, NULL},
                        part);
        sheet_note_window(sheet, grid, part);
    }
    sheet_note_grid_count(sheet, failure->input);
}

/* `actual` is null when there is no answer. */
static void add_grids(sheet *sheet, const difference *failure, const unsigned char *expected,
                      const unsigned char *actual, size_t columns) {
    const gb_grid *input = failure->input;
    const draw_style *style = failure->task->style;
    size_t first = 0, wrong = 0;
    for (size_t at = 0; actual && at < gb_grid_area(input); at++) {
        if (expected[at] != actual[at] && wrong++ == 0) {
            first = at;
        }
    }
    window part = window_for(input, first, columns);
    add_inputs(sheet, failure, first, columns);
    sheet_add_cells(sheet, "expected", (grid_view){style, input, expected, actual}, part);
    if (actual) {
        sheet_add_cells(sheet, "actual", (grid_view){style, input, actual, expected}, part);
    } else {
        panel_add_line(sheet_add_text(sheet, "actual"), "(no answer)", false);
    }
    if (wrong > 0 && part.rows * part.cols < gb_grid_area(input)) {
        sheet_add_note(sheet, "Wrong cells in the whole grid: %zu.", wrong);
    }
}

static void add_texts(sheet *sheet, gb_span expected, gb_span actual, bool show_blanks) {
    window part = window_around_difference(expected, actual, MOST_ROWS, LINE_BYTES, show_blanks);
    sheet_add_excerpt(sheet, "expected", expected, actual.length ? actual : (gb_span){0}, part,
                      show_blanks);
    sheet_add_excerpt(sheet, "actual", actual, expected, part, show_blanks);
    if (show_blanks) {
        sheet_add_note(sheet, "␣ is a space, → a tab and ↵ the end of a line.");
    }
}

sheet *difference_sheet(const difference *failure, size_t columns) {
    sheet *drawing = sheet_new(PANEL_PIXELS);
    const unsigned char *expected = cells_of(failure, failure->expected);
    const unsigned char *actual = cells_of(failure, failure->actual);
    if (expected && (actual || said_nothing(failure->actual))) {
        add_grids(drawing, failure, expected, actual, columns);
        return drawing;
    }
    gb_text right = {0}, wrong = {0};
    add_inputs(drawing, failure, 0, columns);
    add_texts(drawing, text_of(failure, failure->expected, &right),
              text_of(failure, failure->actual, &wrong),
              failure->task->style->answer_is_grid ||
                  failure->actual->verdict == VERDICT_WRONG_WHITESPACE);
    gb_text_free(&right);
    gb_text_free(&wrong);
    return drawing;
}

sheet *difference_sheet_of_texts(gb_span input, gb_span expected, gb_span actual,
                                 bool show_blanks) {
    sheet *drawing = sheet_new(PANEL_PIXELS);
    sheet_add_excerpt(drawing, "input", input, (gb_span){0}, (window){0, 0, MOST_ROWS, LINE_BYTES},
                      false);
    add_texts(drawing, expected, actual, show_blanks);
    return drawing;
}

void difference_print(const difference *failure, FILE *stream) {
    g_autoptr(sheet) drawing = difference_sheet(failure, screen_of(stream).columns);
    sheet_print(drawing, stream);
}

void difference_save_png(const difference *failure, const char *path) {
    g_autoptr(sheet) drawing = difference_sheet(failure, SIZE_MAX);
    sheet_set_heading(drawing, "%s: %s", failure->task->problem->name,
                      verdict_name(failure->actual->verdict));
    if (failure->actual->reason.text[0]) {
        sheet_add_note(drawing, "%s", failure->actual->reason.text);
    }
    sheet_save_png(drawing, path);
}
