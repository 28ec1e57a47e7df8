/* Span filling: takes a whole run of a row at once, then looks along the rows above and below it.
 * A span remembers which way it was found, and looks back only past the ends of its finder. */
#include "solvers/base/scratch.h"
#include "solvers/lava/variants.h"

/* Taken cells from `left` up to but not including `right`. */
typedef struct span {
    int16_t row, heading; /* found by looking one row down (1) or up (-1) */
    uint16_t left, right;
    uint16_t finder_left, finder_right;
} span;

/* Takes every run of `row` that has a cell from `from` up to `to`, and stacks it on `top`. */
static inline span *take_runs(gb_frame frame, int force, int row, int heading, size_t from,
                              size_t to, span *top) {
    if ((size_t)row >= frame.rows) {
        return top;
    }
    uint8_t *cells = gb_frame_out(&frame, (size_t)row, 0);
    for (size_t col = from; col < to; col++) {
        if (!gb_lava_can_enter(cells[col], force)) {
            continue;
        }
        size_t left = col;
        while (left > 0 && gb_lava_can_enter(cells[left - 1], force)) {
            cells[--left] = GB_LAVA_MARK;
        }
        do {
            cells[col++] = GB_LAVA_MARK;
        } while (col < frame.cols && gb_lava_can_enter(cells[col], force));
        *top++ = (span){(int16_t)row,  (int16_t)heading, (uint16_t)left,
                        (uint16_t)col, (uint16_t)from,   (uint16_t)to};
    }
    return top;
}

/* Returns the number of spans taken. */
static uint64_t fill(gb_frame frame, int force, span *stack) {
    uint64_t taken = 0;
    for (span *top = take_runs(frame, force, 0, 1, 0, 1, stack); top > stack; taken++) {
        span run = *--top;
        int ahead = run.row + run.heading, behind = run.row - run.heading;
        top = take_runs(frame, force, behind, -run.heading, run.left, run.finder_left, top);
        top = take_runs(frame, force, behind, -run.heading, run.finder_right, run.right, top);
        top = take_runs(frame, force, ahead, run.heading, run.left, run.right, top);
    }
    return taken;
}

gb_status gb_lava_scanline(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    gb_frame frame = gb_frame_of(input, answer);
    if (gb_frame_is_empty(&frame)) {
        return GB_OK;
    }
    size_t most_spans = frame.rows * ((frame.cols + 1) / 2);
    span *stack = gb_scratch_take(options->scratch, most_spans * sizeof *stack);
    if (!stack) {
        return GB_OUT_OF_MEMORY;
    }
    gb_frame_copy(&frame, 0);
    answer->work = fill(frame, input->numbers[0], stack);
    gb_scratch_return(options->scratch, stack);
    return GB_OK;
}
