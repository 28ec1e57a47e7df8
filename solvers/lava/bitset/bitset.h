/* The methods that `bitset` chooses from. docs/kernels.md explains them. */
#pragma once

#include "solvers/base/cpu.h"
#include "solvers/lava/variants.h"

typedef struct lava_job {
    const gb_frame *frame; /* not empty, and the lava takes its first cell */
    uint8_t highest;       /* the highest cell that is open to the lava */
    void *memory;
    size_t memory_size; /* at least gb_lava_allowance, unless the budget is 0 */
    uint64_t work;
} lava_job;

enum { LAVA_LEAST_MEMORY = 16384, LAVA_LEAST_ROWS = 16 };
#define LAVA_NO_BUDGET UINT64_MAX

/* Half a byte a cell, less room for the allocator's rounding. A sweep needs about six bytes a
 * column however few the rows. */
static inline size_t gb_lava_allowance(const gb_frame *frame) {
    size_t rows = frame->rows > LAVA_LEAST_ROWS ? frame->rows : LAVA_LEAST_ROWS;
    size_t bytes = rows * frame->cols * 31 / 64;
    return bytes > LAVA_LEAST_MEMORY ? bytes : LAVA_LEAST_MEMORY;
}

/* Follows the lava from tile to tile. Returns false, with nothing written, if that costs more than
 * `budget`, which is roughly in visits to tiles, and grows if the land looks like islands. */
typedef bool lava_flood(lava_job *job, uint64_t budget);
GB_DECLARE_LEVELS(lava_flood, gb_lava_flood);

/* Goes down the strips once to learn which runs are joined, and once more to paint. Returns false
 * if that needs more memory than the job has, having marked no cell that the lava does not take. */
typedef bool lava_sweep(lava_job *job, size_t threads);
GB_DECLARE_LEVELS(lava_sweep, gb_lava_sweep);
