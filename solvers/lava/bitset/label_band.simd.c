/* The first pass over a band: finds which tops are joined. */
#include "solvers/lava/bitset/rows.h"
#include "solvers/lava/bitset/runs.h"

enum { ROWS_BETWEEN_SEARCHES = 16, TOP_BIT = WORD - 1 };

/* Whether a run goes on from one word into the next. */
GB_INLINE uint64_t crosses(uint64_t left, uint64_t right) {
    return left >> TOP_BIT & right;
}

/* Packs a row. Returns whether it differs from the one above. */
GB_INLINE bool read_row(row_view cells, const band_word *above, band_word *row, size_t words) {
    uint64_t difference = 0;
    for (size_t word = 0; word + 1 < words; word++) {
        row[word].open = pack(cells.in + word * WORD, WORD, cells.highest);
        difference |= row[word].open ^ above[word].open;
    }
    row[words - 1].open = pack_word(cells, words - 1);
    return difference || row[words - 1].open != above[words - 1].open;
}

typedef struct row_summary {
    uint64_t anchored, loose; /* not 0 if the row has any such cell */
} row_summary;

/* Anchors each run that is under an anchored cell, through all the words that it crosses. */
GB_INLINE row_summary anchor_row(const band_word *above, band_word *row, size_t words) {
    uint64_t left = 0;
    for (size_t word = 0; word < words; word++) {
        uint64_t open = row[word].open, seeds = (above[word].anchored | left >> TOP_BIT) & open;
        left = fill_rightwards(open, seeds);
        row[word].anchored = left;
    }
    row_summary summary = {0, 0};
    uint64_t right = 0;
    for (size_t word = words; word-- > 0;) {
        uint64_t open = row[word].open;
        right = fill_leftwards(open, row[word].anchored | (right << TOP_BIT & open));
        row[word].anchored = right;
        summary.anchored |= right;
        summary.loose |= open ^ right;
    }
    return summary;
}

/* Brings a word's slots from the runs of `above` to those of `row`. A slot is written only where
 * no run of `above` starts, or with the same set, so nothing is lost before it is read. */
GB_INLINE void label_word(lava_band *band, label *slots, band_word above, band_word row) {
    uint64_t starts = run_starts(row.open), starts_above = run_starts(above.open);
    uint64_t stops = run_stops(row.open, above.open), contacts = run_starts(row.open & above.open);
    label_sets *sets = &band->sets;

    for (uint64_t tops = stops & ~above.open; tops; tops &= tops - 1) {
        label fresh = band->next_label++;
        sets->parents[fresh] = tops & -tops & row.anchored ? band->anchor : fresh;
        slots[run_slot(starts, tops)] = fresh;
    }
    uint64_t loose = contacts & ~row.anchored;
    for (uint64_t moved = loose & stops & ~(starts & starts_above); moved; moved &= moved - 1) {
        slots[run_slot(starts, moved)] = slots[run_slot(starts_above, moved)];
    }
    for (uint64_t meeting = loose & ~stops; meeting; meeting &= meeting - 1) {
        label *own = &slots[run_slot(starts, meeting)];
        *own = join(sets, *own, slots[run_slot(starts_above, meeting)]);
    }
    for (uint64_t found = contacts & row.anchored & ~above.anchored; found; found &= found - 1) {
        sets->parents[find_root(sets, slots[run_slot(starts_above, found)])] = band->anchor;
    }
}

GB_INLINE bool label_row(lava_band *band, const band_word *above, const band_word *row) {
    uint64_t left_loose = 0, left_above = 0;
    for (size_t word = 0; word < band->words; word++) {
        if (band->label_limit - band->next_label < MOST_RUNS) {
            return false;
        }
        label *slots = band->slots + word * WORD;
        uint64_t loose = row[word].open & ~row[word].anchored;
        if (row[word].open != above[word].open || row[word].anchored != above[word].anchored) {
            label_word(band, slots, above[word], row[word]);
        }
        if (crosses(left_loose, loose) & ~crosses(left_above, above[word].open)) {
            label *left = slots - WORD + run_slot(run_starts(left_loose), 1ULL << TOP_BIT);
            *left = slots[TOP_BIT] = join(&band->sets, *left, slots[TOP_BIT]);
        }
        left_loose = loose;
        left_above = above[word].open;
    }
    return true;
}

GB_INLINE bool is_time_to_search(size_t y) {
    return y % ROWS_BETWEEN_SEARCHES == 0 || (y & (y - 1)) == 0;
}

/* Anchors the runs of the last row whose labels have joined the anchor's. False if none has. */
GB_INLINE bool search_for_anchor(lava_band *band) {
    uint64_t any = 0;
    for (size_t word = 0; word < band->words; word++) {
        uint64_t open = band->row[word].open, seeds = 0;
        for (uint64_t starts = run_starts(open); starts; starts &= starts - 1) {
            label own = band->slots[word * WORD + run_slot(starts, starts)];
            seeds |= starts & -starts & -(uint64_t)(find_root(&band->sets, own) == band->anchor);
        }
        band->row[word].anchored = fill_runs(open, seeds);
        any |= seeds;
    }
    return any != 0;
}

/* Imagines a row above the band that has nothing open, but is anchored over the first open cell. */
GB_INLINE void start_band(lava_band *band) {
    memset(band->row, 0, band->words * sizeof *band->row);
    for (size_t word = 0; word < band->words && (word == 0 || !band->row[word - 1].anchored);
         word++) {
        uint64_t open = pack_word(view_row(band, 0), word);
        band->row[word].anchored = open & -open;
    }
    band->sets.parents[band->anchor] = band->anchor;
    band->next_label = band->anchor + 1;
    band->first_labelled = 0;
    band->lava_ended = false;
    band->end_labelled = band->frame.rows;
}

GB_INLINE bool label_band(lava_band *band, size_t words) {
    band->words = words;
    start_band(band);
    size_t rows = band->frame.rows, hop_limit = rows * band->frame.cols;
    row_summary has = {0, 0};
    for (size_t y = 0; y < rows + !band->is_last; y++) {
        band_word *above = band->row, *row = band->spare_row;
        bool changed = read_row(view_row(band, y), above, row, band->words);
        if (changed) {
            has = anchor_row(above, row, band->words);
            band->row = row;
            band->spare_row = above;
        }
        if (band->is_first && !has.loose && y == band->first_labelled && y < rows) {
            paint_open_cells(view_row(band, band->first_labelled++));
        } else if (changed && (!label_row(band, above, row) || band->sets.long_hops > hop_limit)) {
            return false;
        }
        if (!has.anchored && band->is_first && y < rows && is_time_to_search(y)) {
            has.anchored = search_for_anchor(band);
            if (!has.anchored) {
                band->end_labelled = y + 1;
                band->lava_ended = true;
                break;
            }
        }
    }
    return true;
}

bool GB_AT_LEVEL(gb_lava_label_band)(lava_band *band) {
    lava_band own = *band; /* stores to labels and cells cannot change a copy */
    /* The same call twice, so that the compiler builds one for narrow grids with no inner loops. */
    bool done = own.words == 1 ? label_band(&own, 1) : label_band(&own, own.words);
    *band = own;
    return done;
}
