/* Splits the grid into bands, labels them, joins them at their seams and paints them. */
#include "solvers/lava/bitset/band.h"

enum { MOST_BANDS = 64, CACHE_LINE = 64 };

GB_INLINE size_t words_across(const lava_job *job) {
    return (job->frame->cols + WORD - 1) / WORD;
}

/* A band's two strips and its slots, in bytes. */
GB_INLINE size_t buffers_size(const lava_job *job) {
    return words_across(job) * (2 * sizeof(strip_word) + WORD * sizeof(label)) + CACHE_LINE;
}

GB_INLINE size_t first_row(const lava_job *job, size_t band, size_t count) {
    size_t rows = job->frame->rows;
    return band < count ? rows / STRIP_ROWS * band / count * STRIP_ROWS : rows;
}

/* Gives a band its rows, its buffers and an equal share of the labels that fit. */
GB_INLINE lava_band lay_out(const lava_job *job, size_t index, size_t count) {
    const gb_frame *whole = job->frame;
    size_t first = first_row(job, index, count), rows = first_row(job, index + 1, count) - first;
    size_t words = words_across(job), buffers = buffers_size(job);
    strip_word *strips = (strip_word *)((char *)job->memory + index * buffers);
    label share = (label)((job->memory_size / count - buffers) / sizeof(label));
    label anchor = (label)index * share;
    return (lava_band){
        .frame = {gb_frame_in(whole, first, 0), whole->in_stride, gb_frame_out(whole, first, 0),
                  whole->out_stride, rows, whole->cols},
        .rows_to_bottom = whole->rows - first,
        .highest = job->highest,
        .is_first = index == 0,
        .words = words,
        .strip = strips,
        .spare_strip = strips + words,
        .slots = (label *)(strips + 2 * words),
        .sets.parents = (label *)((char *)job->memory + count * buffers),
        .anchor = anchor,
        .next_label = anchor + 1,
        .label_limit = anchor + share,
        .reached = rows,
    };
}

/* Both bands have labelled the lower one's first strip, where its runs are all tops. Returns the
 * label after the last of these. */
static label join_seam(lava_band *upper, const lava_band *lower) {
    label top = lower->anchor + 1;
    for (size_t word = 0; word < upper->words && upper->reached == upper->frame.rows; word++) {
        const strip_word *seam = &upper->strip[word];
        for (uint64_t starts = run_starts(seam); starts; starts &= starts - 1) {
            bool anchored = starts & -starts & seam->lava;
            label own = upper->slots[word * WORD + run_slot(starts, starts)];
            join(&upper->sets, anchored ? upper->anchor : own, top++);
        }
    }
    return top;
}

/* Joins from the bottom up, so that only the labels of a band's first strip get a parent outside
 * it. These are then pointed at the lava's label or at themselves, which is all that painting asks.
 * That goes from the top down: a search shortens the paths that it follows, and must find none that
 * leads on through the band above to a third. */
static void join_bands(lava_band *bands, size_t count) {
    label seam_ends[MOST_BANDS];
    for (size_t i = count - 1; i > 0; i--) {
        seam_ends[i] = join_seam(&bands[i - 1], &bands[i]);
    }
    for (size_t i = 1; i < count; i++) {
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

static uint64_t work_done(const lava_band *band) {
    uint64_t labels = band->labels_settled + (band->next_label - band->anchor);
    return band->reached * band->words + labels + band->sets.long_hops;
}

GB_OUTLINE bool sweep_in_parallel(lava_job *job, size_t count) {
    lava_band bands[MOST_BANDS];
    bool labelled = true;
#pragma omp parallel for num_threads((int)count) reduction(&& : labelled)
    for (size_t i = 0; i < count; i++) {
        lava_band band = lay_out(job, i, count); /* on no other thread's cache line */
        labelled = GB_AT_LEVEL(gb_lava_label_band)(&band) && labelled;
        bands[i] = band;
    }
    for (size_t i = 0; i < count; i++) {
        job->work += work_done(&bands[i]);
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

bool GB_AT_LEVEL(gb_lava_sweep)(lava_job *job, size_t threads) {
    if (threads > 1) {
        return sweep_in_parallel(job, threads < MOST_BANDS ? threads : MOST_BANDS);
    }
    lava_band band = lay_out(job, 0, 1);
    bool labelled = GB_AT_LEVEL(gb_lava_label_band)(&band);
    job->work += work_done(&band);
    if (labelled) {
        finish_band(&band);
    }
    return labelled;
}
