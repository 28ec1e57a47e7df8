/* Splits the grid into bands, labels them, joins them at their seams and paints them. */
#include "solvers/lava/bitset/band.h"

enum { MOST_BANDS = 64, CACHE_LINE = 64 };

/* Gives each band its rows, its strip buffers and an equal share of the labels that fit. */
static bool lay_out(const lava_job *job, lava_band *bands, size_t count) {
    size_t words = (job->frame->cols + WORD - 1) / WORD;
    size_t buffers = words * (2 * sizeof(strip_word) + WORD * sizeof(label)) + CACHE_LINE;
    if (count * buffers > job->memory_size * 3 / 4) {
        return false;
    }
    char *memory = job->memory;
    label share = (label)((job->memory_size - count * buffers) / sizeof(label)) / (label)count;
    for (size_t i = 0, first = 0; i < count; first += bands[i++].frame.rows) {
        lava_band *band = &bands[i];
        band->frame = *job->frame;
        band->frame.in = gb_frame_in(job->frame, first, 0);
        band->frame.out = gb_frame_out(job->frame, first, 0);
        band->rows_to_bottom = job->frame->rows - first;
        band->frame.rows = i + 1 == count ? band->rows_to_bottom
                                          : band->rows_to_bottom / (count - i) / STRIP_ROWS * STRIP_ROWS;
        band->highest = job->highest;
        band->is_first = i == 0;
        band->words = words;
        band->strip = (strip_word *)(memory + i * buffers);
        band->spare_strip = band->strip + words;
        band->slots = (label *)(band->spare_strip + words);
        band->sets = (label_sets){(label *)(memory + count * buffers), 0};
        band->anchor = (label)i * share;
        band->next_label = band->anchor + 1;
        band->label_limit = band->anchor + share;
        band->painted = 0;
        band->reached = band->frame.rows;
        band->lava_ended = false;
        band->labels_settled = 0;
    }
    return true;
}

/* Both bands have labelled the lower one's first strip, where its runs are all tops. Returns the
 * label after the last of these. */
static label join_seam(lava_band *upper, const lava_band *lower) {
    label top = lower->anchor + 1;
    for (size_t word = 0; word < upper->words && !upper->lava_ended; word++) {
        const strip_word *seam = &upper->strip[word];
        for (uint64_t starts = run_starts(seam); starts; starts &= starts - 1) {
            bool anchored = starts & -starts & seam->lava;
            label own = upper->slots[word * WORD + run_slot(starts, starts)];
            join(&upper->sets, anchored ? upper->anchor : own, top++);
        }
    }
    return top;
}

/* From the bottom up, so that only the labels of a band's first strip get a parent outside it. These
 * are then pointed at the lava's label or at themselves, which is all that painting asks. */
static void join_bands(lava_band *bands, size_t count) {
    label seam_ends[MOST_BANDS];
    for (size_t i = count - 1; i > 0; i--) {
        seam_ends[i] = join_seam(&bands[i - 1], &bands[i]);
    }
    for (size_t i = count - 1; i > 0; i--) {
        label_sets *sets = &bands[i].sets;
        for (label top = seam_ends[i]; top-- > bands[i].anchor;) {
            sets->parents[top] = find_root(sets, top) == 0 ? 0 : top;
        }
    }
}

static void finish_band(const lava_band *band) {
    GB_AT_LEVEL(gb_lava_paint_band)(band, band->reached);
    gb_frame_copy(&band->frame, band->reached);
}

static bool sweep_in_parallel(lava_band *bands, size_t count) {
    bool labelled = true;
#pragma omp parallel for num_threads((int)count) reduction(&& : labelled)
    for (size_t i = 0; i < count; i++) {
        labelled = GB_AT_LEVEL(gb_lava_label_band)(&bands[i]) && labelled;
    }
    if (!labelled) {
        return false;
    }
    join_bands(bands, count);
#pragma omp parallel for num_threads((int)count)
    for (size_t i = 0; i < count; i++) {
        finish_band(&bands[i]);
    }
    return true;
}

static bool sweep_alone(lava_band *band) {
    if (!GB_AT_LEVEL(gb_lava_label_band)(band)) {
        return false;
    }
    finish_band(band);
    return true;
}

bool GB_AT_LEVEL(gb_lava_sweep)(lava_job *job, size_t threads) {
    lava_band bands[MOST_BANDS];
    size_t count = threads < MOST_BANDS ? threads : MOST_BANDS;
    if (!lay_out(job, bands, count)) {
        return false;
    }
    bool done = count > 1 ? sweep_in_parallel(bands, count) : sweep_alone(bands);
    for (const lava_band *band = bands; band < bands + count; band++) {
        job->work += band->reached * band->words + band->labels_settled + (band->next_label - band->anchor) +
                     band->sets.long_hops;
    }
    return done;
}
