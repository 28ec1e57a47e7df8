/* The sizes that are small enough to try every grid of, and to trace by eye. A border that
 * every grid has does not count. */
#pragma once

#include "bench/cli/values.h"
#include "gen/gen.h"

enum { LARGEST_TINY_AREA = 16, MOST_TINY_SIZES = 64 };

typedef struct tiny_sizes {
    grid_size sizes[MOST_TINY_SIZES]; /* by rising area */
    size_t count;
} tiny_sizes;

tiny_sizes list_tiny_sizes(const gen_domain *domain, grid_size largest, bool as_text);
