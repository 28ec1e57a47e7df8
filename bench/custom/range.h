/* Ranges of whole numbers, as a problem file writes them. */
#pragma once

#include "bench/custom/entries.h"
#include "gen/custom/rules.h"

typedef struct range {
    int least, most;
    gen_cap cap; /* where the upper end depends on the grid's size; `most` is then INT_MAX */
} range;

/* Reads 1..9, 1 to 9, 1-9, 0..rows-1, or one number, which is both ends. `text` is all or part of
 * the entry's value. */
bool read_range(const entry *entry, const char *text, range *range, gb_message *why);

/* At most `room` numbers that stand for a range, in rising order: all of it if it fits. The caller
 * frees the array of int. */
GArray *sample_range(range range, size_t room);
