/* The first pass over a band: finds which tops are joined. A run not known as lava is "loose". */
#include "solvers/lava/bitset/strips.h"

enum { ROWS_BETWEEN_SEARCHES = 32, LEAST_CELLS_SETTLED = 4096 };

/* Brings a word's slots from the runs of `above` to its own. */
GB_INLINE void label_word(lava_band *band, label *slots, strip_word above, strip_word word) {
    uint64_t starts = run_starts(&word), starts_above = run_starts(&above);
    uint64_t stops = run_stops(&above, &word), contacts = run_contacts(&above, &word);
    uint64_t tops = run_tops(&above, &word), loose = contacts & ~word.lava;
    uint64_t moved = loose & stops & ~(starts & starts_above), meeting = loose & ~stops;
    uint64_t found = contacts & word.lava & ~above.lava;
    if (!(tops | moved | meeting | found)) {
        return;
    }
    uint64_t lava_tops = tops & word.lava;
    label slots_above[WORD];
    for (size_t at = 0; at < sizeof slots_above; at += GB_WIDE) {
        gb_store_wide((uint8_t *)slots_above + at, gb_load_wide((uint8_t *)slots + at));
    }
    label_sets *sets = &band->sets;
    for (; tops; tops &= tops - 1) {
        label fresh = band->next_label++;
        sets->parents[fresh] = slots[run_slot(starts, tops)] = fresh;
    }
    for (; lava_tops; lava_tops &= lava_tops - 1) {
        sets->parents[slots[run_slot(starts, lava_tops)]] = band->anchor;
    }
    for (; moved; moved &= moved - 1) {
        slots[run_slot(starts, moved)] = slots_above[run_slot(starts_above, moved)];
    }
    for (; meeting; meeting &= meeting - 1) {
        join(sets, slots[run_slot(starts, meeting)], slots_above[run_slot(starts_above, meeting)]);
    }
    for (; found; found &= found - 1) {
        sets->parents[find_root(sets, slots_above[run_slot(starts_above, found)])] = band->anchor;
    }
}

/* Whether a loose run goes on from the word before, and the strip above does not show as much. */
GB_INLINE bool is_new_crossing(const strip_word *above, const strip_word *word) {
    uint64_t known =
        above->continues & touches(above, word) & touches(above - 1, word - 1) >> TOP_BIT;
    return word->continues & ~word->lava & ~known;
}

/* False if the labels or the hops run out. */
GB_INLINE bool label_strip(lava_band *band, size_t words) {
    const strip_word *above = band->spare_strip, *strip = band->strip;
    for (size_t i = 0; i < words; i++) {
        if (band->label_limit - band->next_label < WORD) {
            return false;
        }
        label *slots = band->slots + i * WORD;
        label_word(band, slots, above[i], strip[i]);
        if (i > 0 && is_new_crossing(&above[i], &strip[i])) {
            label *left = slots - WORD + run_slot(run_starts(&strip[i - 1]), 1ULL << TOP_BIT);
            *left = slots[TOP_BIT] = join(&band->sets, *left, slots[TOP_BIT]);
        }
    }
    return band->sets.long_hops <= band->frame.rows * band->frame.cols;
}

/* Past a strip that is all lava, nothing can change the rows before. Painting them now finds them
 * in the cache, and frees their labels. */
GB_INLINE void settle(lava_band *band, size_t end) {
    const lava_band copy = *band; /* the original's address must not escape */
    GB_AT_LEVEL(gb_lava_paint_band)(&copy, end);
    band->painted = band->unlabelled = end;
    band->labels_settled += band->next_label - 1;
    band->next_label = 1;
}

GB_INLINE bool is_time_to_search(size_t row) {
    return row % ROWS_BETWEEN_SEARCHES == 0 || (row & (row - 1)) == 0;
}

/* Marks the runs of the last strip whose labels have joined the lava's. False if none has. */
GB_INLINE bool search_for_lava(lava_band *band) {
    uint64_t any = 0;
    for (size_t i = 0; i < band->words; i++) {
        uint64_t seeds = 0;
        for (uint64_t starts = run_starts(&band->strip[i]); starts; starts &= starts - 1) {
            label own = band->slots[i * WORD + run_slot(starts, starts)];
            seeds |= starts & -starts & -(uint64_t)(find_root(&band->sets, own) == 0);
        }
        any |= band->strip[i].lava = fill_rightwards(band->strip[i].links, seeds);
    }
    return any != 0;
}

/* Makes the strip at `row` the last one, unless it only lengthens that one's runs. */
GB_INLINE bool advance(lava_band *band, size_t row, size_t words, strip_summary *has) {
    strip_word *above = band->strip, *strip = band->spare_strip;
    if (!read_strip(view_strip(band, row), above, strip, words)) {
        return false;
    }
    if (row == 0) {
        seed_first_run(strip, words);
    }
    *has = fill_strip(strip, words);
    band->strip = strip;
    band->spare_strip = above;
    return true;
}

GB_INLINE bool label_band(lava_band *band, size_t words) {
    memset(band->strip, 0, words * sizeof *band->strip);
    band->sets.parents[band->anchor] = band->anchor;
    size_t rows = band->frame.rows, end = rows + (rows < band->rows_to_bottom);
    strip_summary has = {0, 0};
    for (size_t row = 0; row < end; row += STRIP_ROWS) {
        bool changed = advance(band, row, words, &has);
        size_t done = row + STRIP_ROWS;
        bool may_end = band->is_first && done < rows;
        bool all_lava = band->is_first && done <= rows && has.lava && !has.loose;
        if (all_lava && row == band->unlabelled) {
            band->unlabelled = done;
        } else if (changed && !label_strip(band, words)) {
            return false;
        }
        if (all_lava && (done - band->painted) * band->frame.cols >= LEAST_CELLS_SETTLED) {
            settle(band, done);
        }
        if (may_end && !has.lava && is_time_to_search(row) && !(has.lava = search_for_lava(band))) {
            band->reached = done;
            break;
        }
    }
    return true;
}

bool GB_AT_LEVEL(gb_lava_label_band)(lava_band *restrict band) {
    /* The same call twice, so that the compiler builds one for narrow grids with no inner loops. */
    if (band->words == 1) {
        return label_band(band, 1);
    }
    lava_band own = *band; /* stays in registers, which repays the copy on a wide grid */
    bool done = label_band(&own, own.words);
    *band = own;
    return done;
}
