/* Chooses the code and the threads for a garden. */
#include "solvers/flowers/simd/simd.h"

/* So few cells are done before a vector could be filled. */
enum { MOST_SCALAR_CELLS = 16 };

/* In place, a thread must not write a row that another reads: the two rows at each seam wait. */
static void count_in_bands(flowers_count *count, const gb_frame *frame, size_t bands) {
#pragma omp parallel for num_threads((int)bands)
    for (size_t band = 0; band < bands; band++) {
        size_t first = frame->rows * band / bands, end = frame->rows * (band + 1) / bands;
        count(frame, first + (band > 0), end - (band + 1 < bands));
    }
    for (size_t band = 1; band < bands; band++) {
        size_t seam = frame->rows * band / bands;
        count(frame, seam - 1, seam + 1);
    }
}

void gb_flowers_simd_frame(const gb_frame *frame, const gb_options *options) {
    if (frame->rows * frame->cols <= MOST_SCALAR_CELLS) {
        gb_flowers_scalar_frame(frame);
        return;
    }
    flowers_count *count = GB_PICK_LEVEL(gb_flowers_count, options->cpu);
    size_t threads = gb_frame_threads(frame, options);
    if (threads > 1) {
        count_in_bands(count, frame, threads);
    } else {
        count(frame, 0, frame->rows);
    }
}

gb_status gb_flowers_simd(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    gb_frame frame = gb_frame_of(input, answer);
    gb_flowers_simd_frame(&frame, options);
    return GB_OK;
}
