/* Value noise: random levels on a coarse lattice, with straight slopes between them. */
#include "gen/shapes/shapes.h"

enum { BROAD_LEVELS = 192, FINE_LEVELS = 64, WIDEST_HILL_BITS = 6, WATER_LEVEL = 148 };

typedef struct octave {
    uint64_t seed;
    unsigned bits; /* lattice points are 2^bits cells apart */
    uint64_t levels;
} octave;

static size_t lattice_level(const octave *octave, size_t down, size_t across) {
    gen_random random = {octave->seed ^ (down << 32 | across)};
    return gen_below(&random, octave->levels);
}

/* The level where a row crosses a line of the lattice, times the lattice's spacing. */
static size_t crossing_level(const octave *octave, size_t row, size_t across) {
    size_t spacing = (size_t)1 << octave->bits;
    size_t past = row & (spacing - 1);
    size_t down = row >> octave->bits;
    return lattice_level(octave, down, across) * (spacing - past) +
           lattice_level(octave, down + 1, across) * past;
}

static void add_octave(gen_canvas *canvas, unsigned bits, uint64_t levels) {
    const octave octave = {gen_next(&canvas->random), bits, levels};
    size_t spacing = (size_t)1 << bits;
    for (size_t row = 0; row < canvas->rows; row++) {
        size_t left = crossing_level(&octave, row, 0);
        for (size_t col = 0; col < canvas->cols; col += spacing) {
            size_t right = crossing_level(&octave, row, (col >> bits) + 1);
            unsigned char *cells = gen_cell(canvas, row, col);
            for (size_t i = 0, count = gen_min(spacing, canvas->cols - col); i < count; i++) {
                cells[i] += (unsigned char)((left * (spacing - i) + right * i) >> (2 * bits));
            }
            left = right;
        }
    }
}

void gen_relief(gen_canvas *canvas) {
    unsigned bits = 2;
    while (bits < WIDEST_HILL_BITS && (size_t)16 << bits <= gen_max(canvas->rows, canvas->cols)) {
        bits++;
    }
    gen_fill(canvas, 0);
    add_octave(canvas, bits, BROAD_LEVELS);
    add_octave(canvas, bits - 2, FINE_LEVELS);
}

void gen_caves(gen_canvas *canvas) {
    gen_relief(canvas);
    unsigned char *cells = canvas->cells;
    for (size_t i = 0, area = gen_area(canvas); i < area; i++) {
        cells[i] = cells[i] > WATER_LEVEL ? GEN_WALL : GEN_OPEN;
    }
}
