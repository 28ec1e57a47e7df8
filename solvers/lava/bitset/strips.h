/* A whole strip: reading it from the grid, filling its runs and painting it. */
#pragma once

#include "solvers/lava/bitset/band.h"

typedef struct strip_view {
    const uint8_t *in[STRIP_ROWS];
    uint8_t *out[STRIP_ROWS];
    size_t cols;
    uint8_t highest;
} strip_view;

/* A grid's odd last row stands for both rows of its strip. */
GB_INLINE strip_view view_strip(const lava_band *band, size_t row) {
    const gb_frame *frame = &band->frame;
    size_t lower = row + 1 < band->rows_to_bottom ? row + 1 : row;
    return (strip_view){{gb_frame_in(frame, row, 0), gb_frame_in(frame, lower, 0)},
                        {gb_frame_out(frame, row, 0), gb_frame_out(frame, lower, 0)},
                        frame->cols,
                        band->highest};
}

GB_INLINE strip_word read_cells(strip_view strip, size_t col, size_t count, size_t overlap,
                                const strip_word *left) {
    return link_cells(pack(strip.in[0] + col, count, strip.highest) >> overlap,
                      pack(strip.in[1] + col, count, strip.highest) >> overlap, left);
}

GB_INLINE strip_word read_word(strip_view strip, size_t word, const strip_word *left) {
    if (__builtin_expect((word + 1) * WORD <= strip.cols, 1)) {
        return read_cells(strip, word * WORD, WORD, 0, left);
    }
    return word > 0 ? read_cells(strip, strip.cols - WORD, WORD, -strip.cols % WORD, left)
                    : read_cells(strip, 0, strip.cols, 0, left);
}

GB_INLINE void paint_cells(strip_view strip, size_t col, size_t count, const strip_word *word) {
    paint(strip.in[0] + col, strip.out[0] + col, count, word->upper & word->lava);
    paint(strip.in[1] + col, strip.out[1] + col, count, word->lower & word->lava);
}

GB_INLINE void paint_word(strip_view strip, size_t index, const strip_word *word) {
    if (__builtin_expect((index + 1) * WORD <= strip.cols, 1)) {
        paint_cells(strip, index * WORD, WORD, word);
    } else {
        paint_cells(strip, index * WORD, strip.cols % WORD, word);
    }
}

/* Reads a strip, with lava where it touches lava. False if it only lengthens the runs above. */
GB_INLINE bool read_strip(strip_view cells, const strip_word *above, strip_word *strip,
                          size_t words) {
    uint64_t change = 0;
    strip_word word = {0};
    for (size_t i = 0; i < words; i++) {
        word = read_word(cells, i, &word);
        word.lava = above[i].lava & touches(&above[i], &word);
        change |= (word.upper ^ word.lower) | (word.upper ^ above[i].lower) |
                  (above[i].upper & ~word.upper);
        strip[i] = word;
    }
    return change != 0;
}

GB_INLINE void seed_first_run(strip_word *strip, size_t words) {
    for (size_t i = 0; i < words && (i == 0 || !strip[i - 1].lava); i++) {
        strip[i].lava = open_columns(&strip[i]) & -open_columns(&strip[i]);
    }
}

typedef struct strip_summary {
    uint64_t lava, loose; /* not 0 if the strip has a run that is, or is not, known as lava */
} strip_summary;

/* Extends the lava along its runs, through all the words that they cross. */
GB_INLINE strip_summary fill_strip(strip_word *strip, size_t words) {
    strip_summary has = {0, 0};
    uint64_t left = 0;
    for (strip_word *word = strip; word < strip + words; word++) {
        left = fill_rightwards(word->links, word->lava | (left >> TOP_BIT & word->continues));
        word->lava = left;
        has.lava |= left;
        has.loose |= open_columns(word) ^ left;
    }
    if (!has.lava || !has.loose) {
        return has;
    }
    has.loose = 0;
    uint64_t from_right = 0;
    for (size_t i = words; i-- > 0;) {
        strip_word *word = &strip[i];
        uint64_t seeds = word->lava | from_right << TOP_BIT;
        uint64_t first_run = word->links ^ (word->links + 1);
        from_right = word->continues & ((seeds & first_run) != 0);
        word->lava = fill_leftwards(word->links, seeds);
        has.loose |= open_columns(word) ^ word->lava;
    }
    return has;
}
