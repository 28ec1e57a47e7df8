/* Long corridors, one cell wide, that start at the top-left. */
#include "gen/shapes/shapes.h"

void gen_snake(gen_canvas *canvas) {
    for (size_t row = 0; row < canvas->rows; row++) {
        gen_repeat(canvas, row, row % 2 * GEN_EACH_BYTE);
        if (row % 2) {
            *gen_cell(canvas, row, row % 4 == 1 ? canvas->cols - 1 : 0) = GEN_OPEN;
        }
    }
}

/* Rings, each cut just below its top-left corner and joined there to the next. */
void gen_spiral(gen_canvas *canvas) {
    gen_rings(canvas);
    size_t side = gen_min(canvas->rows, canvas->cols);
    for (size_t ring = 0; 2 * ring + 2 <= side; ring += 2) {
        *gen_cell(canvas, ring + 1, ring) = GEN_WALL;
        if (2 * (ring + 2) < side) {
            *gen_cell(canvas, ring + 2, ring + 1) = GEN_OPEN;
        }
    }
}

/* Every third antidiagonal is a wall, with a gap at alternate ends. */
void gen_staircases(gen_canvas *canvas) {
    size_t rows = canvas->rows;
    size_t cols = canvas->cols;
    gen_fill(canvas, GEN_OPEN);
    for (size_t row = 0; row < rows; row++) {
        unsigned char *cells = gen_cell(canvas, row, 0);
        for (size_t col = 2 - row % 3; col < cols; col += 3) {
            cells[col] = GEN_WALL;
        }
    }
    for (size_t sum = 2; sum + 1 < rows + cols; sum += 3) {
        size_t row = sum % 2 ? gen_min(sum, rows - 1) : sum - gen_min(sum, cols - 1);
        *gen_cell(canvas, row, sum - row) = GEN_OPEN;
    }
}

void gen_comb(gen_canvas *canvas) {
    for (size_t row = 0; row < canvas->rows; row++) {
        gen_repeat(canvas, row, row > 0 ? GEN_ODD_WALLS : 0);
    }
}

/* A tree of nested H shapes, whose leaves are all equally far from its root, so that a
 * breadth-first search holds a share of the whole area at once. It fills the largest square
 * whose side is a power of two, and the top-left cell leads to its root. */
void gen_h_tree(gen_canvas *canvas) {
    gen_fill(canvas, GEN_WALL);
    size_t side = 2;
    while (2 * side <= gen_min(canvas->rows, canvas->cols)) {
        side *= 2;
    }
    for (size_t reach = side / 4; reach >= 2; reach /= 2) {
        for (size_t row = 2 * reach; row < side; row += 4 * reach) {
            for (size_t col = 2 * reach; col < side; col += 4 * reach) {
                memset(gen_cell(canvas, row, col - reach), GEN_OPEN, 2 * reach + 1);
                for (size_t upright = row - reach; upright <= row + reach; upright++) {
                    *gen_cell(canvas, upright, col - reach) = GEN_OPEN;
                    *gen_cell(canvas, upright, col + reach) = GEN_OPEN;
                }
            }
        }
    }
    size_t middle = side > 2 ? side / 2 : 0;
    memset(canvas->cells, GEN_OPEN, middle + 1);
    for (size_t row = 0; row <= middle; row++) {
        *gen_cell(canvas, row, middle) = GEN_OPEN;
    }
}

/* Rows go by fours: a wall with a door, two of barbs, and the corridor that joins them. So a scan
 * from the top meets a new dead end in one cell of eight, and must remember each. With a setting of
 * 1 the last column is walled off, so that such a scan can be sure of no row until it ends. */
void gen_barbs(gen_canvas *canvas) {
    bool has_ditch = canvas->setting && canvas->cols > 2;
    size_t width = canvas->cols - (has_ditch ? 2 : 0), last_barb = (width - 1) / 2 * 2;
    for (size_t row = 0; row < canvas->rows; row++) {
        bool is_corridor = row % 4 == 3 || row + 1 == canvas->rows;
        gen_repeat(canvas, row, is_corridor ? 0 : row % 4 ? GEN_ODD_WALLS : GEN_EACH_BYTE);
        *gen_cell(canvas, row, row % 8 == 4 ? last_barb : 0) = GEN_OPEN;
        if (has_ditch) {
            *gen_cell(canvas, row, width) = GEN_WALL;
            *gen_cell(canvas, row, width + 1) = GEN_OPEN;
        }
    }
}
