/* A grid of cells and the grid that receives its answer, which may be the same memory. */
#pragma once

#include <gridbench.h>
#include <string.h>

typedef struct gb_frame {
    const uint8_t *in;
    size_t in_stride;
    uint8_t *out;
    size_t out_stride;
    size_t rows, cols;
} gb_frame;

static inline gb_frame gb_frame_of(const gb_grid *input, gb_answer *answer) {
    size_t cols = input->cols;
    return (gb_frame){input->cells, cols, answer->bytes, cols, input->rows, cols};
}

static inline const uint8_t *gb_frame_in(const gb_frame *frame, size_t row, size_t col) {
    return frame->in + row * frame->in_stride + col;
}

static inline uint8_t *gb_frame_out(const gb_frame *frame, size_t row, size_t col) {
    return frame->out + row * frame->out_stride + col;
}

static inline bool gb_frame_is_empty(const gb_frame *frame) {
    return frame->rows == 0 || frame->cols == 0;
}

static inline bool gb_frame_is_contiguous(const gb_frame *frame) {
    return frame->in_stride == frame->cols && frame->out_stride == frame->cols;
}

/* Checks the arguments of a public call. An empty grid needs no memory. */
static inline gb_status gb_frame_check(const gb_frame *frame) {
    if (frame->rows > GB_MAX_SIDE || frame->cols > GB_MAX_SIDE) {
        return GB_TOO_LARGE;
    }
    if (gb_frame_is_empty(frame)) {
        return GB_OK;
    }
    bool rows_fit = frame->in_stride >= frame->cols && frame->out_stride >= frame->cols;
    bool rows_collide = frame->in == frame->out && frame->in_stride != frame->out_stride;
    return frame->in && frame->out && rows_fit && !rows_collide ? GB_OK : GB_INVALID;
}

/* Copies the rows from `first_row` on. */
static inline void gb_frame_copy(const gb_frame *frame, size_t first_row) {
    if (frame->in == frame->out || first_row == frame->rows) {
        return;
    }
    bool at_once = gb_frame_is_contiguous(frame);
    size_t step = at_once ? frame->rows - first_row : 1;
    for (size_t row = first_row; row < frame->rows; row += step) {
        memcpy(gb_frame_out(frame, row, 0), gb_frame_in(frame, row, 0), step * frame->cols);
    }
}

/* How many threads to use. Waking one costs as much as a fast kernel spends on a million cells. */
static inline size_t gb_frame_threads(const gb_frame *frame, const gb_options *options) {
    enum { LEAST_CELLS_EACH = 1 << 20, LEAST_ROWS_EACH = 64 };
    if (options->threads <= 1) {
        return 1;
    }
    size_t by_cells = frame->rows * frame->cols / LEAST_CELLS_EACH;
    size_t by_rows = frame->rows / LEAST_ROWS_EACH;
    size_t most = by_cells < by_rows ? by_cells : by_rows;
    size_t threads = (size_t)options->threads < most ? (size_t)options->threads : most;
    return threads > 0 ? threads : 1;
}
