/* The public calls for flowers. */
#include "solvers/flowers/variants.h"

static inline gb_status solve(const gb_frame *frame, const gb_options *options) {
    static const gb_options defaults;
    gb_status status = gb_frame_check(frame);
    if (status == GB_OK) {
        gb_flowers_simd_frame(frame, options ? options : &defaults);
    }
    return status;
}

gb_status gb_flowers(const char *garden, size_t rows, size_t cols, char *out) {
    gb_frame frame = {(const uint8_t *)garden, cols, (uint8_t *)out, cols, rows, cols};
    return solve(&frame, NULL);
}

gb_status gb_flowers_strided(const char *garden, size_t garden_stride, size_t rows, size_t cols,
                             char *out, size_t out_stride, const gb_options *options) {
    gb_frame frame = {
        (const uint8_t *)garden, garden_stride, (uint8_t *)out, out_stride, rows, cols};
    return solve(&frame, options);
}
