/* Counts a vector of cells at a time. A mask's lanes are -1, so a sum of masks is minus a count.
 * The count includes the cell itself, which matters only to a flower, and a flower is kept. */
#include "solvers/base/vector.h"
#include "solvers/flowers/simd/simd.h"

enum { STRIP_ROWS = 3, STAGE_CELLS = 2048 };

GB_INLINE gb_wide flowers_at(const uint8_t *cells) {
    return (gb_wide)(gb_load_wide(cells) == GB_FLOWER);
}

GB_INLINE void store_counted(uint8_t *out, gb_wide cells, gb_wide minus_count) {
    gb_wide keep = (gb_wide)((cells == GB_FLOWER) | (minus_count == 0));
    gb_wide counted = (cells & keep) | (('0' - minus_count) & ~keep);
    memcpy(out, &counted, sizeof counted);
}

/* ---- Rows of a vector or more: walk down strips, keeping the sums of two rows in registers. ----
 */

typedef struct sides {
    bool left, right; /* whether the row goes on past the vector */
} sides;

#define LANE_BEFORE(lane) (GB_WIDE - 1 + (lane))
#define LANE_AFTER(lane) ((lane) + 1)

GB_INLINE gb_wide sum_across(const uint8_t *cells, sides more) {
    const gb_wide none = {0}, middle = flowers_at(cells);
    gb_wide left = more.left ? flowers_at(cells - 1) : GB_SHUFFLE(none, middle, LANE_BEFORE);
    gb_wide right = more.right ? flowers_at(cells + 1) : GB_SHUFFLE(middle, none, LANE_AFTER);
    return left + middle + right;
}

GB_INLINE void count_strip(gb_frame frame, size_t first, size_t height, size_t col, sides more) {
    const gb_wide none = {0};
    const uint8_t *in = gb_frame_in(&frame, first, col);
    uint8_t *out = gb_frame_out(&frame, first, col);
    gb_wide above = first > 0 ? sum_across(in - frame.in_stride, more) : none;
    gb_wide here = sum_across(in, more), cells = gb_load_wide(in);
    for (size_t row = 1; row < height; row++) {
        in += frame.in_stride;
        gb_wide below = sum_across(in, more), next_cells = gb_load_wide(in);
        store_counted(out, cells, above + here + below);
        out += frame.out_stride;
        above = here;
        here = below;
        cells = next_cells;
    }
    gb_wide below = first + height < frame.rows ? sum_across(in + frame.in_stride, more) : none;
    store_counted(out, cells, above + here + below);
}

/* The last strip overlaps the one before it. A cell counted twice gets the same digit. */
GB_INLINE void count_strips(gb_frame frame, size_t first, size_t height) {
    size_t last = frame.cols - GB_WIDE;
    count_strip(frame, first, height, 0, (sides){false, last > 0});
    for (size_t col = GB_WIDE; col < last; col += GB_WIDE) {
        count_strip(frame, first, height, col, (sides){true, true});
    }
    if (last > 0) {
        count_strip(frame, first, height, last, (sides){true, false});
    }
}

static void count_wide(gb_frame frame, size_t first, size_t end) {
    for (; first + STRIP_ROWS <= end; first += STRIP_ROWS) {
        count_strips(frame, first, STRIP_ROWS);
    }
    if (first < end) {
        count_strips(frame, first, end - first);
    }
}

/* ---- Shorter rows: lay them end to end, and mask the neighbours that wrap round. ---- */

static void copy_rows(uint8_t *to, size_t to_stride, const uint8_t *from, size_t from_stride,
                      size_t rows, size_t cols) {
    gb_frame_copy(&(gb_frame){from, from_stride, to, to_stride, rows, cols}, 0);
}

GB_INLINE gb_wide sum_down(const uint8_t *cells, size_t cols) {
    return flowers_at(cells - cols) + flowers_at(cells) + flowers_at(cells + cols);
}

#define LANE_NUMBER(lane) (lane)

/* Reads up to two vectors, and writes up to one, outside the `count` cells. */
static void count_flat(const uint8_t *cells, uint8_t *out, size_t count, uint8_t cols) {
    gb_wide col = {GB_LANES(LANE_NUMBER)};
    for (unsigned multiple = cols * (GB_WIDE / 2U); multiple >= cols; multiple /= 2) {
        uint8_t step = (uint8_t)(multiple < GB_WIDE ? multiple : GB_WIDE);
        col -= step & (gb_wide)(col >= step);
    }
    const uint8_t advance = (uint8_t)(GB_WIDE % cols), last = (uint8_t)(cols - 1);
    for (size_t at = 0; at < count; at += GB_WIDE) {
        gb_wide left = sum_down(cells + at - 1, cols) & ~(gb_wide)(col == 0);
        gb_wide right = sum_down(cells + at + 1, cols) & ~(gb_wide)(col == last);
        store_counted(out + at, gb_load_wide(cells + at),
                      left + sum_down(cells + at, cols) + right);
        col += advance;
        col -= cols & (gb_wide)(col > last);
    }
}

static void count_narrow(const gb_frame *frame, size_t first, size_t end) {
    uint8_t stage[GB_WIDE + STAGE_CELLS + 2 * GB_WIDE], counted[STAGE_CELLS + GB_WIDE];
    uint8_t *cells = stage + GB_WIDE;
    size_t cols = frame->cols, most_rows = STAGE_CELLS / (uint32_t)cols;
    for (size_t rows; first < end; first += rows) {
        rows = end - first < most_rows ? end - first : most_rows;
        size_t above = first > 0, below = first + rows < frame->rows;
        memset(stage, 0, GB_WIDE);
        memset(cells + rows * cols, 0, 2 * (size_t)GB_WIDE);
        copy_rows(cells - above * cols, cols, gb_frame_in(frame, first - above, 0),
                  frame->in_stride, above + rows + below, cols);
        count_flat(cells, counted, rows * cols, (uint8_t)cols);
        copy_rows(gb_frame_out(frame, first, 0), frame->out_stride, counted, cols, rows, cols);
    }
}

void GB_AT_LEVEL(gb_flowers_count)(const gb_frame *frame, size_t first, size_t end) {
    if (frame->cols >= GB_WIDE) {
        count_wide(*frame, first, end);
    } else {
        count_narrow(frame, first, end);
    }
}
