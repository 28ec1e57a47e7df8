/* Plain and repeating masks. */
#include "gen/shapes/shapes.h"

void gen_all_open(gen_canvas *canvas) {
    gen_fill(canvas, GEN_OPEN);
}

void gen_all_walls(gen_canvas *canvas) {
    gen_fill(canvas, GEN_WALL);
}

void gen_one_open_cell(gen_canvas *canvas) {
    gen_fill(canvas, GEN_WALL);
    canvas->cells[gen_below(&canvas->random, gen_area(canvas))] = GEN_OPEN;
}

void gen_open_row(gen_canvas *canvas) {
    gen_fill(canvas, GEN_WALL);
    memset(canvas->cells, GEN_OPEN, canvas->cols);
}

void gen_checkerboard(gen_canvas *canvas) {
    for (size_t row = 0; row < canvas->rows; row++) {
        gen_repeat(canvas, row, row % 2 ? GEN_EVEN_WALLS : GEN_ODD_WALLS);
    }
}

void gen_isolated_walls(gen_canvas *canvas) {
    for (size_t row = 0; row < canvas->rows; row++) {
        gen_repeat(canvas, row, row % 2 ? GEN_ODD_WALLS : 0);
    }
}

void gen_rings(gen_canvas *canvas) {
    const gen_canvas frame = *canvas; /* a copy, which writing cells cannot change */
    for (size_t row = 0; row < frame.rows; row++) {
        for (size_t col = 0; col < frame.cols; col++) {
            *gen_cell(&frame, row, col) = gen_depth(&frame, row, col) % 2;
        }
    }
}
