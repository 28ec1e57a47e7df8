/* Guesses from a few rows whether the open land is broken into islands. There a sweep labels much
 * that the lava never reaches, while a flood soon ends. */
#pragma once

#include "solvers/lava/bitset/bitset.h"
#include "solvers/lava/bitset/cells.h"

/* The open cells with four walls round them, among the 62 inner ones of a word. */
GB_INLINE size_t count_lone_cells(const uint8_t *cells, size_t stride, uint8_t highest) {
    uint64_t open = pack(cells, WORD, highest);
    uint64_t beside = open << 1 | open >> 1 | pack(cells - stride, WORD, highest) |
                      pack(cells + stride, WORD, highest);
    return (size_t)__builtin_popcountll(open & ~beside & low_bits(WORD - 1) & ~(uint64_t)1);
}

/* A flood's extra budget. A maze has no lone cells. Random land has one to a word where it breaks
 * up, and two when half is open: from there on the flood may cost as much as a sweep. */
GB_INLINE uint64_t budget_for_islands(const lava_job *job) {
    enum { SAMPLES = 64, LEAST_CELLS = 1 << 14, MOST_LONE = 2 * SAMPLES };
    enum { CELLS_A_VISIT = 48, VISITS_AN_EDGE_CELL = 16 };
    const gb_frame *frame = job->frame;
    size_t cells = frame->rows * frame->cols, lone = 0;
    if (cells < LEAST_CELLS || frame->rows < 3 || frame->cols < WORD) {
        return 0;
    }
    for (size_t i = 0; i < SAMPLES; i++) {
        size_t row = 1 + (frame->rows - 2) * i / SAMPLES;
        size_t col = (frame->cols - WORD) * (i * 27 % SAMPLES) / SAMPLES; /* 27 scatters them */
        lone += count_lone_cells(gb_frame_in(frame, row, col), frame->in_stride, job->highest);
    }
    double share = lone < MOST_LONE ? (double)lone / MOST_LONE : 1;
    /* Among islands the lava stays near the edges that it starts from, however large the grid. */
    size_t by_area = cells / CELLS_A_VISIT;
    size_t by_edge = (frame->rows + frame->cols) * VISITS_AN_EDGE_CELL;
    return (uint64_t)(share * share * share * (double)(by_area < by_edge ? by_area : by_edge));
}
