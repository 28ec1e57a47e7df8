/* Cells that are independent of each other. */
#include "gen/shapes/shapes.h"

enum { LANE_BITS = 15, SEED_BITS = 64 };

#define EACH_LANE UINT64_C(0x0001000100010001)

/* Four cells from four 15-bit numbers: adding the chance of a wall carries just that often. */
static uint64_t four_cells(gen_random *random, uint64_t wall_chances) {
    uint64_t lanes = gen_next(random) & ((1U << LANE_BITS) - 1) * EACH_LANE;
    return (lanes + wall_chances) >> LANE_BITS & EACH_LANE;
}

void gen_scatter(gen_canvas *canvas, int density) {
    uint64_t chance = ((uint64_t)(GEN_FULL_DENSITY - density) << LANE_BITS) / GEN_FULL_DENSITY;
    gen_random random = canvas->random;
    unsigned char *cells = canvas->cells;
    for (size_t i = 0, area = gen_area(canvas); i < area; i += GEN_WORD) {
        uint64_t even = four_cells(&random, chance * EACH_LANE);
        uint64_t odd = four_cells(&random, chance * EACH_LANE);
        gen_store(cells + i, even | odd << 8);
    }
    canvas->random = random;
}

void gen_spread(gen_canvas *canvas, const unsigned char *symbols, size_t count) {
    gen_random random = canvas->random;
    unsigned char *cells = canvas->cells;
    for (size_t i = 0, area = gen_area(canvas); i < area; i += 4) {
        uint64_t bits = gen_next(&random);
        for (size_t lane = 0; lane < 4; lane++, bits >>= 16) {
            cells[i + lane] = symbols[(bits & UINT16_MAX) * count >> 16];
        }
    }
    canvas->random = random;
}

void gen_noise(gen_canvas *canvas) {
    int density = canvas->recipe->density;
    if (density == GEN_UNSET) {
        size_t largest = 0;
        for (int draw = 0; draw < canvas->setting; draw++) {
            largest = gen_max(largest, gen_below(&canvas->random, GEN_FULL_DENSITY));
        }
        density = (int)largest;
    }
    gen_scatter(canvas, density);
}

void gen_fixed_noise(gen_canvas *canvas) {
    gen_scatter(canvas, canvas->setting);
}

void gen_seed_bits(gen_canvas *canvas) {
    uint64_t bits = canvas->recipe->seed;
    unsigned char *cells = canvas->cells;
    for (size_t i = 0, area = gen_area(canvas); i < area; i++, bits >>= 1) {
        cells[i] = bits & 1;
    }
}

uint64_t gen_count_masks(const gen_domain *domain, size_t rows, size_t cols) {
    (void)domain;
    return rows * cols < SEED_BITS ? UINT64_C(1) << (rows * cols) : UINT64_MAX;
}
