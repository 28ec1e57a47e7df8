#include "gen/shapes/boards.h"

enum { FEW = 5, RECTANGLES = 12, TWO_DIGITS = 10 };

static size_t choose_colours(gen_canvas *canvas, int low, int high) {
    return (size_t)gen_choose(canvas, GEN_COLOURS, low, high);
}

/* Puts `wanted` of the colours from `first` up, or all of them, at the front of `palette` in a
 * random order. Returns how many. */
static size_t deal_colours(gen_canvas *canvas, size_t first, size_t wanted,
                           unsigned char palette[GB_FLOODIT_MAX_COLOURS]) {
    size_t count = (size_t)canvas->numbers[GEN_COLOURS] - first;
    for (size_t i = 0; i < count; i++) {
        palette[i] = (unsigned char)(first + i);
    }
    wanted = gen_min(wanted, count);
    for (size_t i = 0; i < wanted; i++) {
        size_t other = gen_between(&canvas->random, i, count - 1);
        unsigned char dealt = palette[other];
        palette[other] = palette[i];
        palette[i] = dealt;
    }
    return wanted;
}

static void spread_colours(gen_canvas *canvas, size_t first, size_t wanted) {
    unsigned char palette[GB_FLOODIT_MAX_COLOURS];
    size_t count = deal_colours(canvas, first, wanted, palette);
    gen_spread(canvas, palette, count);
}

void gen_colour_noise(gen_canvas *canvas) {
    int fixed = canvas->setting;
    spread_colours(canvas, 0, choose_colours(canvas, fixed ? fixed : 3, fixed ? fixed : FEW));
}

void gen_few_colours(gen_canvas *canvas) {
    choose_colours(canvas, canvas->setting, canvas->setting + 1);
    spread_colours(canvas, 0, (size_t)canvas->setting);
}

void gen_unused_colours(gen_canvas *canvas) {
    size_t colours = choose_colours(canvas, FEW, TWO_DIGITS);
    spread_colours(canvas, 0, gen_min(3, gen_max(1, colours - 1)));
}

void gen_two_digit_colours(gen_canvas *canvas) {
    size_t colours = choose_colours(canvas, TWO_DIGITS + 3, GEN_STATED_COLOURS);
    spread_colours(canvas, gen_min(TWO_DIGITS, colours - gen_min(colours, 3)), 3);
}

/* With more cells than colours, the colours come round again in the same order. */
void gen_different_colours(gen_canvas *canvas) {
    size_t area = gen_area(canvas);
    int enough = (int)gen_min(area, GEN_STATED_COLOURS);
    choose_colours(canvas, enough, enough);
    unsigned char palette[GB_FLOODIT_MAX_COLOURS];
    size_t count = deal_colours(canvas, 0, area, palette);
    for (size_t i = 0; i < area; i += count) {
        memcpy(canvas->cells + i, palette, gen_min(count, area - i));
    }
}

/* A colour for each of rows + cols bands, none the same as the one before. */
static const unsigned char *colour_bands(gen_canvas *canvas) {
    size_t colours = choose_colours(canvas, 3, 4);
    unsigned char *bands = canvas->spare;
    size_t colour = gen_below(&canvas->random, colours);
    for (size_t i = 0; i < canvas->rows + canvas->cols; i++) {
        bands[i] = (unsigned char)colour;
        colour += 1 + gen_below(&canvas->random, colours - 1);
        colour -= colour >= colours ? colours : 0;
    }
    return bands;
}

void gen_stripes(gen_canvas *canvas) {
    const unsigned char *bands = colour_bands(canvas);
    for (size_t row = 0; row < canvas->rows; row++) {
        gen_repeat(canvas, row, bands[row] * GEN_EACH_BYTE);
    }
}

void gen_diagonal_stripes(gen_canvas *canvas) {
    const unsigned char *bands = colour_bands(canvas);
    for (size_t row = 0; row < canvas->rows; row++) {
        memcpy(gen_cell(canvas, row, 0), bands + row, canvas->cols);
    }
}

void gen_colour_rings(gen_canvas *canvas) {
    const unsigned char *bands = colour_bands(canvas);
    for (size_t row = 0; row < canvas->rows; row++) {
        for (size_t col = 0; col < canvas->cols; col++) {
            *gen_cell(canvas, row, col) = bands[gen_depth(canvas, row, col)];
        }
    }
}

void gen_large_regions(gen_canvas *canvas) {
    size_t colours = choose_colours(canvas, 3, FEW);
    gen_fill(canvas, (unsigned char)gen_below(&canvas->random, colours));
    for (int i = 0; i < RECTANGLES; i++) {
        size_t height = 1 + gen_below(&canvas->random, (canvas->rows + 1) / 2);
        size_t width = 1 + gen_below(&canvas->random, (canvas->cols + 1) / 2);
        size_t top = gen_between(&canvas->random, 0, canvas->rows - height);
        size_t left = gen_between(&canvas->random, 0, canvas->cols - width);
        int colour = (int)gen_below(&canvas->random, colours);
        for (size_t row = top; row < top + height; row++) {
            memset(gen_cell(canvas, row, left), colour, width);
        }
    }
}

enum { MOST_COUNTED_CELLS = 25 }; /* the boards of one more cell outnumber the seeds */

typedef uint64_t endings_table[MOST_COUNTED_CELLS + 1][MOST_COUNTED_CELLS + 1];

/* endings[left][used]: the ways to colour `left` more cells once `used` colours have appeared. */
static void count_endings(size_t cells, size_t colours, endings_table endings) {
    for (size_t used = 0; used <= cells; used++) {
        endings[0][used] = 1;
    }
    for (size_t left = 1; left <= cells; left++) {
        for (size_t used = 0; used + left <= cells; used++) {
            uint64_t with_new_colour = used < colours ? endings[left - 1][used + 1] : 0;
            endings[left][used] = used * endings[left - 1][used] + with_new_colour;
        }
    }
}

void gen_numbered_board(gen_canvas *canvas) {
    int given = canvas->numbers[GEN_COLOURS];
    size_t cells = gen_min(gen_area(canvas), MOST_COUNTED_CELLS);
    endings_table endings;
    count_endings(cells, given == GEN_UNSET ? cells : (size_t)given, endings);
    uint64_t rank = canvas->recipe->seed % endings[cells][0];
    size_t used = 0;
    gen_fill(canvas, 0);
    for (size_t i = 0; i < cells; i++) {
        uint64_t each = endings[cells - 1 - i][used];
        size_t colour = used == 0 ? 0 : gen_min(rank / each, used);
        rank -= colour * each;
        used += colour == used;
        canvas->cells[i] = (unsigned char)colour;
    }
    choose_colours(canvas, (int)used, (int)used);
}

uint64_t gen_count_boards(const gen_domain *domain, size_t rows, size_t cols) {
    (void)domain;
    size_t cells = rows * cols;
    if (cells > MOST_COUNTED_CELLS) {
        return UINT64_MAX;
    }
    endings_table endings;
    count_endings(cells, cells, endings);
    return endings[cells][0];
}
