#include "bench/custom/range.h"

#include "gen/random.h"

#include <string.h>

/* Reads 1000, -5, 1e9, 10^9 or 2*10^5. */
static bool read_bound(const char *word, int *bound) {
    g_autoptr(GString) text = g_string_new(word);
    g_string_replace(text, "**", "^", 1);
    g_string_replace(text, "*10^", "e", 1);
    if (g_str_has_prefix(text->str + (*word == '-'), "10^")) {
        g_string_replace(text, "10^", "1e", 1);
    }
    char *end = NULL;
    double value = g_ascii_strtod(text->str, &end);
    bool fits = end > text->str && !*end && value >= -INT_MAX && value <= INT_MAX;
    *bound = fits ? (int)value : 0;
    /* To many, 1.000 is a thousand. */
    return fits && *bound == value && !strchr(word, '.');
}

#define SIDE "(?:rows|height|cols|columns|width|size|side)"

static bool read_cap(const char *word, gen_cap *cap) {
    static const char *const measures[] = {[GEN_CAP_ROWS] = "rows|height|size|side",
                                           [GEN_CAP_COLS] = "cols|columns|width",
                                           [GEN_CAP_SHORTER_SIDE] = "min\\(" SIDE "," SIDE "\\)",
                                           [GEN_CAP_CELLS] =
                                               "cells|" SIDE "\\*" SIDE "|(?:size|side)\\^2"};
    for (gen_measure measure = GEN_CAP_ROWS; measure < GB_COUNT(measures); measure++) {
        g_autofree char *pattern = g_strdup_printf("^(?:%s)([+-]\\d{1,4}|)$", measures[measure]);
        g_auto(GStrv) parts = g_regex_split_simple(pattern, word, G_REGEX_CASELESS, 0);
        if (g_strv_length(parts) > 1) {
            *cap = (gen_cap){measure, (int)g_ascii_strtoll(parts[1], NULL, 10)};
            return true;
        }
    }
    return false;
}

bool read_range(const entry *entry, const char *text, range *range, gb_message *why) {
    g_autoptr(GRegex) blanks = g_regex_new("(?<!\\d) +| +(?!\\d)", 0, 0, NULL);
    g_autofree char *tight = g_regex_replace_literal(blanks, text, -1, 0, "", 0, NULL);
    g_auto(GStrv) parts =
        g_regex_split_simple("^(.*?\\d)(?:\\.{2,3}|to|–|-)(.+)$", tight, G_REGEX_CASELESS, 0);
    bool two_ends = g_strv_length(parts) > 2;
    *range = (struct range){.most = INT_MAX};
    if (!read_bound(two_ends ? parts[1] : tight, &range->least) ||
        !((two_ends && read_cap(parts[2], &range->cap)) ||
          read_bound(two_ends ? parts[2] : tight, &range->most))) {
        return refuse_entry(entry, why,
                            "%s must be a range of 32-bit whole numbers, such as 1..1000, not '%s'",
                            entry->key, text);
    }
    return range->least <= range->most ||
           refuse_entry(entry, why, "the range of %s runs backwards", entry->key);
}

static void add_sample(GArray *samples, range range, size_t room, int64_t value) {
    guint place = 0;
    while (place < samples->len && g_array_index(samples, int, place) < value) {
        place++;
    }
    bool known = place < samples->len && g_array_index(samples, int, place) == value;
    if (!known && samples->len < room && value >= range.least && value <= range.most) {
        g_array_insert_vals(samples, place, &(int){(int)value}, 1);
    }
}

/* The two ends show overflow, small numbers are easy to read and often tie, and the rest are spread
 * over the whole range and over its orders of magnitude. */
GArray *sample_range(range range, size_t room) {
    enum { AT_EACH_END = 3, NEAR_ZERO = 100, MOST_HALVINGS = 24 };
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(int));
    uint64_t width = (uint64_t)((int64_t)range.most - range.least) + 1;
    for (int64_t step = 0; step < AT_EACH_END; step++) {
        add_sample(samples, range, room, range.least + step);
        add_sample(samples, range, room, range.most - step);
    }
    int64_t nearest = CLAMP(0, range.least, range.most);
    for (int64_t step = 0; step <= NEAR_ZERO; step++) {
        add_sample(samples, range, room, nearest + step);
        add_sample(samples, range, room, nearest - step);
    }
    gen_random random = {0};
    while (samples->len < MIN(room, width)) {
        int64_t any = range.least + (int64_t)gen_below(&random, width);
        add_sample(samples, range, room, any);
        add_sample(samples, range, room, any / ((int64_t)1 << gen_below(&random, MOST_HALVINGS)));
    }
    return samples;
}
