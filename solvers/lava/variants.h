/* The tuned ways to solve lava. */
#pragma once

#include "solvers/base/frame.h"

#define GB_LAVA_MARK '*'

gb_kernel gb_lava_bfs, gb_lava_scanline, gb_lava_bitset;

/* `bitset` on rows of any stride. Adds to `work`. */
gb_status gb_lava_bitset_frame(const gb_frame *frame, int force, const gb_options *options,
                               uint64_t *work);

/* Whether the lava can still enter a cell. GB_LAVA_MARK is below '0', so a taken cell is shut. */
static inline bool gb_lava_can_enter(uint8_t cell, int force) {
    return (unsigned)(cell - '0') <= (unsigned)force;
}
