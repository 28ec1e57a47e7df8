/* Chooses a method for the grid, and finds the memory for it. */
#include "solvers/lava/bitset/bitset.h"

#include "solvers/base/scratch.h"

/* Below these, a tile holds several times the cells that the word of a strip does. */
enum { LEAST_SWEPT_COLS = 11, LEAST_SWEPT_ROWS = 2 };

/* Enough to go round the edge of a square grid, and a small part of what a sweep costs. */
static inline uint64_t short_budget(size_t rows, size_t cols) {
    size_t by_edge = (rows + cols) * 3 / 8, by_area = rows * cols / 512;
    return 1 + (by_edge < by_area ? by_edge : by_area);
}

/* A flood costs little if the lava takes little, but waits on tile after tile in a maze. A sweep
 * costs the same whichever way the lava winds. So a short flood goes first. */
static inline void solve(lava_job *job, const gb_options *options) {
    lava_flood *flood = GB_PICK_LEVEL(gb_lava_flood, options->cpu);
    size_t rows = job->frame->rows, cols = job->frame->cols;
    if (cols >= LEAST_SWEPT_COLS && rows >= LEAST_SWEPT_ROWS) {
        if (flood(job, short_budget(rows, cols))) {
            return;
        }
        lava_sweep *sweep = GB_PICK_LEVEL(gb_lava_sweep, options->cpu);
        if (sweep(job, gb_frame_threads(job->frame, options))) {
            return;
        }
    }
    flood(job, LAVA_NO_BUDGET);
}

/* Allocating takes longer than a fill that ends in its first tile. */
static gb_status solve_in_scratch(lava_job *job, const gb_options *options) {
    if (GB_PICK_LEVEL(gb_lava_flood, options->cpu)(job, 0)) {
        return GB_OK;
    }
    job->memory = gb_scratch_take(options->scratch, job->memory_size);
    if (!job->memory) {
        return GB_OUT_OF_MEMORY;
    }
    solve(job, options);
    gb_scratch_return(options->scratch, job->memory);
    return GB_OK;
}

gb_status gb_lava_bitset_frame(const gb_frame *frame, int force, const gb_options *options,
                               uint64_t *work) {
    if (gb_frame_is_empty(frame)) {
        return GB_OK;
    }
    if (!gb_lava_can_enter(frame->in[0], force)) {
        gb_frame_copy(frame, 0);
        return GB_OK;
    }
    _Alignas(uint64_t) char local[LAVA_LEAST_MEMORY];
    lava_job job = {frame, (uint8_t)('0' + force), local, gb_lava_allowance(frame), 0};
    gb_status status = GB_OK;
    if (job.memory_size > sizeof local) {
        status = solve_in_scratch(&job, options);
    } else {
        solve(&job, options);
    }
    *work += job.work;
    return status;
}

gb_status gb_lava_bitset(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    gb_frame frame = gb_frame_of(input, answer);
    return gb_lava_bitset_frame(&frame, input->numbers[0], options, &answer->work);
}
