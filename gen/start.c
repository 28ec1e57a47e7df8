/* Keeps a turned or random mask from shutting in its top-left cell. */
#include "gen/canvas.h"

static void join_start(gen_canvas *canvas) {
    for (size_t row = 0, col = 0; *gen_cell(canvas, row, col) == GEN_WALL;) {
        *gen_cell(canvas, row, col) = GEN_OPEN;
        bool can_go_down = row + 1 < canvas->rows;
        bool can_go_right = col + 1 < canvas->cols;
        bool open_below = can_go_down && *gen_cell(canvas, row + 1, col) == GEN_OPEN;
        bool open_beside = can_go_right && *gen_cell(canvas, row, col + 1) == GEN_OPEN;
        if (open_below || open_beside) {
            return;
        }
        if (can_go_right && (col <= row || !can_go_down)) {
            col++;
        } else if (can_go_down) {
            row++;
        }
    }
}

void gen_prepare_start(gen_canvas *canvas) {
    gen_start start = canvas->recipe->family->start;
    bool all_walls = canvas->recipe->family->uses_density && canvas->recipe->density == 0;
    if (start == GEN_START_OPEN && !all_walls) {
        canvas->cells[0] = GEN_OPEN;
    } else if (start == GEN_START_JOINED) {
        join_start(canvas);
    } else if (start == GEN_START_EDGES) {
        memset(canvas->cells, GEN_OPEN, canvas->cols);
        for (size_t row = 1; row < canvas->rows; row++) {
            *gen_cell(canvas, row, 0) = GEN_OPEN;
        }
    }
}
