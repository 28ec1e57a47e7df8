#include "gen/canvas.h"

#include "solvers/base/grid.h"

/* The bits of an orientation. The transposition comes first. */
enum { MIRROR_COLS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4 };

enum { BAND = 32 }; /* columns copied together, so that a transposition stays in the cache */

static int orientation_of(const gen_recipe *recipe) {
    bool chosen = recipe->family->uses_orientation && recipe->orientation != GEN_UNSET;
    return (chosen ? recipe->orientation : 0) ^ (recipe->family->transposed ? TRANSPOSE : 0);
}

static void copy_oriented(const unsigned char *drawn, int orientation, gb_grid *grid) {
    size_t rows = grid->rows;
    size_t cols = grid->cols;
    ptrdiff_t down = orientation & TRANSPOSE ? 1 : (ptrdiff_t)cols;
    ptrdiff_t across = orientation & TRANSPOSE ? (ptrdiff_t)rows : 1;
    if (orientation & MIRROR_ROWS) {
        drawn += (ptrdiff_t)(rows - 1) * down;
        down = -down;
    }
    if (orientation & MIRROR_COLS) {
        drawn += (ptrdiff_t)(cols - 1) * across;
        across = -across;
    }
    size_t band = orientation & TRANSPOSE ? BAND : cols;
    for (size_t left = 0; left < cols; left += band) {
        size_t right = gen_min(left + band, cols);
        for (size_t row = 0; row < rows; row++) {
            const unsigned char *from = drawn + (ptrdiff_t)row * down;
            unsigned char *to = grid->cells + row * cols;
            for (size_t col = left; col < right; col++) {
                to[col] = from[(ptrdiff_t)col * across];
            }
        }
    }
}

/* The line of a narrow drawing that lands on `line` once its even lines are `width` wide. */
static size_t narrow_line(size_t line, size_t width) {
    return line / (width + 1) * 2 + (line % (width + 1) == width);
}

/* Stretches in place from the end: a cell never comes from a later one. */
static void draw_widened(const gen_family *family, gen_canvas *canvas) {
    size_t rows = canvas->rows;
    size_t cols = canvas->cols;
    size_t width = gen_min((size_t)family->widening, gen_max(2, gen_max(rows, cols) / 4));
    size_t narrow_cols = narrow_line(cols - 1, width) + 1;
    canvas->rows = narrow_line(rows - 1, width) + 1;
    canvas->cols = narrow_cols;
    family->draw(canvas);
    for (size_t row = rows; row-- > 0;) {
        const unsigned char *from = canvas->cells + narrow_line(row, width) * narrow_cols;
        unsigned char *to = canvas->cells + row * cols;
        if (row + 1 < rows && narrow_line(row, width) == narrow_line(row + 1, width)) {
            memcpy(to, to + cols, cols);
            continue;
        }
        for (size_t col = cols; col-- > 0;) {
            to[col] = from[narrow_line(col, width)];
        }
    }
}

/* The grid's memory is two halves. A shape that has to be turned is drawn in the second and copied
 * to the first; the half not drawn on is the spare, whose pages most families never touch. */
gb_status gen_draw(const gen_recipe *recipe, gb_grid *grid, gen_canvas *canvas) {
    const gen_family *family = recipe->family;
    size_t half = ((recipe->rows + 1) * (recipe->cols + 1) / GEN_WORD + 2) * GEN_WORD;
    if (gb_grid_resize(grid, 2, half) != GB_OK) {
        return GB_OUT_OF_MEMORY;
    }
    grid->rows = recipe->rows;
    grid->cols = recipe->cols;
    memcpy(grid->numbers, recipe->numbers, sizeof grid->numbers);

    int orientation = orientation_of(recipe);
    *canvas = (gen_canvas){
        .cells = grid->cells + (orientation ? half : 0),
        .rows = orientation & TRANSPOSE ? grid->cols : grid->rows,
        .cols = orientation & TRANSPOSE ? grid->rows : grid->cols,
        .spare = grid->cells + (orientation ? 0 : half),
        .random = gen_stream(recipe->seed, grid->rows << 16 | grid->cols),
        .recipe = recipe,
        .setting = family->setting,
        .numbers = grid->numbers,
    };
    if (gb_grid_area(grid) == 0) {
        return GB_OK;
    }
    if (family->widening) {
        draw_widened(family, canvas);
    } else {
        family->draw(canvas);
    }
    if (orientation) {
        copy_oriented(canvas->cells, orientation, grid);
    }
    canvas->cells = grid->cells;
    canvas->rows = grid->rows;
    canvas->cols = grid->cols;
    canvas->spare = grid->cells + half;
    return GB_OK;
}

void gen_paint(gen_canvas *canvas, unsigned char open, unsigned char wall) {
    unsigned char *cells = canvas->cells;
    for (size_t i = 0, area = gen_area(canvas); i < area; i += GEN_WORD) {
        gen_paint_word(cells + i, open * GEN_EACH_BYTE, wall * GEN_EACH_BYTE);
    }
}
