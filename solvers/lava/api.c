/* The public calls for lava. */
#include "solvers/lava/variants.h"

static inline gb_status solve(const gb_frame *frame, int force, const gb_options *options) {
    static const gb_options defaults;
    gb_status status = force >= 0 && force <= 9 ? gb_frame_check(frame) : GB_INVALID;
    if (status != GB_OK) {
        return status;
    }
    uint64_t work = 0;
    return gb_lava_bitset_frame(frame, force, options ? options : &defaults, &work);
}

gb_status gb_lava(const char *map, size_t rows, size_t cols, int force, char *out) {
    gb_frame frame = {(const uint8_t *)map, cols, (uint8_t *)out, cols, rows, cols};
    return solve(&frame, force, NULL);
}

gb_status gb_lava_strided(const char *map, size_t map_stride, size_t rows, size_t cols, int force,
                          char *out, size_t out_stride, const gb_options *options) {
    gb_frame frame = {(const uint8_t *)map, map_stride, (uint8_t *)out, out_stride, rows, cols};
    return solve(&frame, force, options);
}
