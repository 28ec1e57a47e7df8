#include "bench/report/solution.h"

#include "bench/report/parts.h"
#include "solvers/base/grid.h"
#include "solvers/format/character.h"

#include <string.h>

enum {
    MOST_ROWS = 100,
    MOST_LINES = 40,
    CORNER_SIDE = 20,
    LEAST_FRAMES = 12,
    MOST_PICTURE_FRAMES = 120,
    MOST_TEXT_FRAMES = 400,
    CELLS_IN_ALL_FRAMES = 160000,
};

/* How much a medium has room for. */
typedef struct canvas {
    size_t rows, cols;    /* the largest grid that is drawn cell by cell */
    size_t overview_side; /* in tiles; 0 where there is no colour to draw an overview with */
    size_t corner_cols;
    size_t line_bytes;
    size_t panel_pixels;
    size_t frames;
} canvas;

typedef struct drawing {
    sheet *sheet;
    const solution *solution;
    canvas canvas;
} drawing;

static bool fits(canvas canvas, const gb_grid *grid) {
    return grid->rows <= canvas.rows && grid->cols <= canvas.cols;
}

static size_t block_side(canvas canvas, const gb_grid *grid) {
    return (MAX(MAX(grid->rows, grid->cols), 1) - 1) / canvas.overview_side + 1;
}

static grid_view view_of(const drawing *drawing, const gb_grid *grid, const void *cells) {
    return (grid_view){drawing->solution->task->style, grid, cells, NULL};
}

static panel *add_whole(const drawing *drawing, const char *title, grid_view view) {
    const gb_grid *grid = view.input;
    return fits(drawing->canvas, grid)
               ? sheet_add_cells(drawing->sheet, title, view,
                                 (window){0, 0, grid->rows, grid->cols})
               : sheet_add_overview(drawing->sheet, title, view, block_side(drawing->canvas, grid));
}

static bool can_draw_whole(const drawing *drawing, const gb_grid *grid) {
    return fits(drawing->canvas, grid) || drawing->canvas.overview_side > 0;
}

static void note_scale(const drawing *drawing, const gb_grid *grid) {
    size_t block = fits(drawing->canvas, grid) ? 1 : block_side(drawing->canvas, grid);
    if (block > 1) {
        sheet_add_note(drawing->sheet, "A dot is the mean colour of %zu×%zu cells.", block, block);
    }
}

/* A grid that does not fit gets an overview, and a corner cell by cell. `answer` may be null. */
static void add_grid(const drawing *drawing, const gb_grid *grid, const char *answer) {
    g_autofree char *title = input_title(drawing->solution->task, drawing->solution->input, grid);
    grid_view views[] = {view_of(drawing, grid, grid->cells), view_of(drawing, grid, answer)};
    const char *titles[] = {title, "answer"}, *corner_titles[] = {"its corner", "its corner"};
    size_t count = answer ? 2 : 1;
    bool whole = can_draw_whole(drawing, grid);
    for (size_t i = 0; whole && i < count; i++) {
        add_whole(drawing, titles[i], views[i]);
    }
    if (whole) {
        note_scale(drawing, grid);
    }
    if (!fits(drawing->canvas, grid)) {
        window corner = window_around(grid, 0, CORNER_SIDE, drawing->canvas.corner_cols);
        for (size_t i = 0; i < count; i++) {
            sheet_add_cells(drawing->sheet, (whole ? corner_titles : titles)[i], views[i], corner)
                ->starts_row = whole && answer && i == 0;
        }
        sheet_note_window(drawing->sheet, grid, corner);
    }
}

static void add_inputs(const drawing *drawing) {
    const gb_grid *grid = drawing->solution->input;
    for (size_t i = 0; grid && i < MOST_GRIDS_DRAWN; i++, grid = grid->next) {
        add_grid(drawing, grid, NULL);
    }
    sheet_note_grid_count(drawing->sheet, drawing->solution->input);
}

static void add_text_answer(const drawing *drawing) {
    const solution *shown = drawing->solution;
    const gb_problem *problem = shown->task->problem;
    gb_text text = {0};
    problem->write_answer(problem, shown->input, shown->answer, shown->task->dialect, &text);
    sheet_add_excerpt(drawing->sheet, "answer", gb_text_span(&text), (gb_span){0},
                      (window){0, 0, MOST_LINES, drawing->canvas.line_bytes}, false);
    gb_text_free(&text);
}

static cell_look look_of_move(const solution *shown, size_t index) {
    const draw_style *style = shown->task->style;
    return style->look(style, shown->input, (unsigned char)shown->answer.bytes[index]);
}

static void add_move_list(const drawing *drawing) {
    const solution *shown = drawing->solution;
    panel *list = sheet_add_text(drawing->sheet, "moves");
    list->starts_row = true;
    size_t at = 0;
    while (at < shown->answer.length && list->line_count < MOST_LINES) {
        g_autoptr(GString) line = g_string_new(look_of_move(shown, at++).label);
        while (at < shown->answer.length &&
               line->len + strlen(" 255") <= drawing->canvas.line_bytes) {
            g_string_append_printf(line, " %s", look_of_move(shown, at++).label);
        }
        panel_add_line(list, line->str, false);
    }
    if (at < shown->answer.length) {
        sheet_add_note(drawing->sheet, "The first %zu moves are listed.", at);
    }
}

static void add_frame(const drawing *drawing, const uint32_t *joined_after, size_t move,
                      unsigned char *board) {
    const solution *shown = drawing->solution;
    const unsigned char *cells = shown->input->cells;
    unsigned char colour = (unsigned char)shown->answer.bytes[move - 1];
    for (size_t i = 0, area = gb_grid_area(shown->input); i < area; i++) {
        unsigned char own = cells[i];
        board[i] = joined_after[i] <= (uint32_t)move ? colour : own;
    }
    g_autofree char *title =
        g_strdup_printf("move %zu: colour %s", move, look_of_move(shown, move - 1).label);
    add_whole(drawing, title, view_of(drawing, shown->input, board));
}

static void add_frames(const drawing *drawing) {
    const solution *shown = drawing->solution;
    size_t area = gb_grid_area(shown->input), moves = shown->answer.length;
    g_autofree char *title = input_title(shown->task, shown->input, shown->input);
    add_whole(drawing, title, view_of(drawing, shown->input, shown->input->cells));
    note_scale(drawing, shown->input);

    g_autofree uint32_t *joined_after = g_new(uint32_t, area);
    g_autofree unsigned char *board = g_malloc(area);
    shown->task->style->replay(shown->input, shown->answer, joined_after);
    size_t affordable = CLAMP(CELLS_IN_ALL_FRAMES / area, LEAST_FRAMES, drawing->canvas.frames);
    size_t frames = MIN(moves, affordable);
    for (size_t frame = 1; frame <= frames; frame++) {
        add_frame(drawing, joined_after, frame * moves / frames, board);
    }
    if (frames < moves) {
        sheet_add_note(drawing->sheet, "%zu of the %zu moves are drawn.", frames, moves);
    }
}

static void add_moves(const drawing *drawing) {
    if (can_draw_whole(drawing, drawing->solution->input)) {
        add_frames(drawing);
    } else {
        add_inputs(drawing);
    }
    if (drawing->solution->answer.length > 0) {
        add_move_list(drawing);
    }
}

static void set_heading(sheet *sheet, const solution *shown) {
    const char *name = shown->task->problem->name;
    size_t moves = shown->answer.length;
    if (!shown->answer.bytes) {
        sheet_set_heading(sheet, "%s: no answer was found within the limits", name);
    } else if (!shown->task->style->replay) {
        sheet_set_heading(sheet, "%s", name);
    } else if (shown->proven) {
        sheet_set_heading(sheet, "%s: %zu move%s, the minimum", name, moves, gb_plural(moves));
    } else {
        sheet_set_heading(sheet, "%s: best found %zu move%s, NOT PROVEN minimal (lower bound %zu)",
                          name, moves, gb_plural(moves), shown->lower_bound);
    }
}

static sheet *draw(const solution *shown, canvas canvas) {
    drawing drawing = {sheet_new(canvas.panel_pixels), shown, canvas};
    const draw_style *style = shown->task->style;
    set_heading(drawing.sheet, shown);
    if (!shown->answer.bytes) {
        add_inputs(&drawing);
    } else if (style->replay) {
        add_moves(&drawing);
    } else if (style->answer_is_grid && shown->answer.length == gb_grid_area(shown->input)) {
        add_grid(&drawing, shown->input, shown->answer.bytes);
    } else {
        add_inputs(&drawing);
        add_text_answer(&drawing);
    }
    return drawing.sheet;
}

static size_t columns_a_cell(const solution *shown) {
    g_autoptr(sheet) sample = sheet_new(0);
    grid_view view = {shown->task->style, shown->input, shown->input->cells, NULL};
    window corner = window_around(shown->input, 0, MOST_ROWS, MOST_ROWS);
    return panel_label_width(sheet_add_cells(sample, "", view, corner)) + 1;
}

void solution_print(const solution *solution, FILE *stream) {
    screen screen = screen_of(stream);
    size_t columns = MAX(screen.columns, 20), half = columns / 2 - 2,
           pitch = columns_a_cell(solution);
    canvas canvas = {.rows = MOST_ROWS,
                     .cols = columns / pitch,
                     .overview_side = screen.colours ? MIN(half, MOST_ROWS) : 0,
                     .corner_cols = MAX(half / pitch, 1),
                     .line_bytes = columns - 1,
                     .frames = MOST_TEXT_FRAMES};
    g_autoptr(sheet) drawn = draw(solution, canvas);
    sheet_print(drawn, stream);
}

void solution_save_png(const solution *solution, const char *path) {
    size_t pixels = solution->task->style->replay && solution->answer.length > 0 ? 400 : 1000;
    size_t side = pixels / LEAST_RULED_PITCH;
    canvas canvas = {.rows = side,
                     .cols = side,
                     .overview_side = pixels,
                     .corner_cols = CORNER_SIDE,
                     .line_bytes = PLAIN_SCREEN.columns,
                     .panel_pixels = pixels,
                     .frames = MOST_PICTURE_FRAMES};
    g_autoptr(sheet) drawn = draw(solution, canvas);
    sheet_save_png(drawn, path);
}
