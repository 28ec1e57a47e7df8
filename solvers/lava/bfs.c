/* Breadth-first search, a cell at a time. Marking the output doubles as the visited set. */
#include "solvers/base/scratch.h"
#include "solvers/lava/variants.h"

/* Cells to visit before the queue moves back to the start of its memory, which keeps it cached. */
enum { CELLS_A_LAP = 1 << 14 };

/* A queue entry is the row above the column, so that neither needs a division. */
enum { ROW_SHIFT = 16, ONE_ROW = 1 << ROW_SHIFT };

static inline uint32_t *enter(uint8_t *cell, uint32_t place, int force, uint32_t *tail) {
    if (gb_lava_can_enter(*cell, force)) {
        *cell = GB_LAVA_MARK;
        *tail++ = place;
    }
    return tail;
}

static inline uint32_t *enter_neighbours(gb_frame frame, uint32_t place, int force,
                                         uint32_t *tail) {
    size_t row = place >> ROW_SHIFT, col = place % ONE_ROW;
    uint8_t *cell = gb_frame_out(&frame, row, col);
    if (col + 1 < frame.cols) {
        tail = enter(cell + 1, place + 1, force, tail);
    }
    if (col > 0) {
        tail = enter(cell - 1, place - 1, force, tail);
    }
    if (row + 1 < frame.rows) {
        tail = enter(cell + frame.out_stride, place + ONE_ROW, force, tail);
    }
    if (row > 0) {
        tail = enter(cell - frame.out_stride, place - ONE_ROW, force, tail);
    }
    return tail;
}

/* Returns the number of cells taken. */
static uint64_t search(gb_frame frame, int force, uint32_t *queue) {
    uint64_t taken = 0;
    size_t waiting = (size_t)(enter(frame.out, 0, force, queue) - queue);
    while (waiting > 0) {
        uint32_t *tail = queue + waiting;
        size_t lap = waiting + CELLS_A_LAP, head = 0;
        for (; queue + head < tail && head < lap; head++) {
            tail = enter_neighbours(frame, queue[head], force, tail);
        }
        taken += head;
        waiting = (size_t)(tail - queue) - head;
        if (waiting > 0) {
            memmove(queue, queue + head, waiting * sizeof *queue);
        }
    }
    return taken;
}

gb_status gb_lava_bfs(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    gb_frame frame = gb_frame_of(input, answer);
    if (gb_frame_is_empty(&frame)) {
        return GB_OK;
    }
    uint32_t *queue = gb_scratch_take(options->scratch, frame.rows * frame.cols * sizeof *queue);
    if (!queue) {
        return GB_OUT_OF_MEMORY;
    }
    gb_frame_copy(&frame, 0);
    answer->work = search(frame, input->numbers[0], queue);
    gb_scratch_return(options->scratch, queue);
    return GB_OK;
}
