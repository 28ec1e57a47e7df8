/* Slides a 3 by 3 window along each row, so that a cell costs one new column of three. */
#include "solvers/flowers/variants.h"

static inline uint8_t counted(uint8_t cell, int flowers) {
    /* Arithmetic rather than a branch, which a random garden would mispredict. */
    int keep = -((cell == GB_FLOWER) | (flowers == 0));
    return (uint8_t)((cell & keep) | (('0' + flowers) & ~keep));
}

static inline void count_row(const gb_frame *frame, size_t row) {
    int has_above = row > 0, has_below = row + 1 < frame->rows;
    const uint8_t *cells = gb_frame_in(frame, row, 0);
    const uint8_t *above = has_above ? cells - frame->in_stride : cells;
    const uint8_t *below = has_below ? cells + frame->in_stride : cells;
    uint8_t *out = gb_frame_out(frame, row, 0);
    size_t cols = frame->cols;
    int left = 0, middle = 0;
    for (size_t col = 0; col < cols; col++) {
        int right = ((above[col] == GB_FLOWER) & has_above) + (cells[col] == GB_FLOWER) +
                    ((below[col] == GB_FLOWER) & has_below);
        if (col > 0) {
            out[col - 1] = counted(cells[col - 1], left + middle + right);
        }
        left = middle;
        middle = right;
    }
    out[cols - 1] = counted(cells[cols - 1], left + middle);
}

void gb_flowers_scalar_frame(const gb_frame *frame) {
    gb_frame own = *frame; /* stores to the cells cannot change a copy */
    for (size_t row = 0; row < own.rows && own.cols > 0; row++) {
        count_row(&own, row);
    }
}

gb_status gb_flowers_scalar(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    (void)options;
    gb_frame frame = gb_frame_of(input, answer);
    gb_flowers_scalar_frame(&frame);
    return GB_OK;
}
