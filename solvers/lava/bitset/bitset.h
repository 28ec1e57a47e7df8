/* The methods that `bitset` chooses from. docs/kernels.md explains them. */
#pragma once

#include "solvers/base/cpu.h"
#include "solvers/lava/variants.h"

typedef struct lava_job {
    const gb_frame *frame; /* not empty, and the lava takes its first cell */
    uint8_t highest;       /* the highest cell that is open to the lava */
    void *memory;
    size_t memory_size; /* at least half a byte a cell, and at least LAVA_LEAST_MEMORY */
    uint64_t work;
} lava_job;

enum { LAVA_LEAST_MEMORY = 16384 };
#define LAVA_NO_BUDGET UINT64_MAX

/* Follows the lava from tile to tile. Returns false, with nothing written, if that costs more than
 * `budget`, which is roughly in visits to tiles. */
typedef bool lava_flood(lava_job *job, uint64_t budget);
GB_DECLARE_LEVELS(lava_flood, gb_lava_flood);

/* Goes down the rows once to learn which runs are joined, and once more to paint. Returns false if
 * that needs more memory than the job has, having marked no cell that the lava does not take. */
typedef bool lava_sweep(lava_job *job, size_t threads);
GB_DECLARE_LEVELS(lava_sweep, gb_lava_sweep);
