/* Which case a campaign runs at each index. Three streams are interleaved, so that a short run
 * has some of each: every tiny grid, a tour of the families at the largest size, and a random mix.
 */
#pragma once

#include "bench/core/selection.h"
#include "bench/core/task.h"
#include "bench/core/tiny_sizes.h"

enum { MOST_SIZE_CLASSES = 16 };

/* Grids whose longer side is above the previous class's and at most `side`. */
typedef struct size_class {
    size_t side;
    uint32_t weight_so_far;
} size_class;

typedef struct schedule {
    const gen_domain *domain;
    selection chosen;
    grid_size largest;
    bool as_text; /* the cases go to a program */

    tiny_sizes tiny;
    uint64_t tiny_starts[MOST_TINY_SIZES + 1]; /* where each size begins in its stream */
    size_class classes[MOST_SIZE_CLASSES];
    size_t class_count;
} schedule;

schedule schedule_new(const task *task, const options *options, bool as_text);
gen_recipe schedule_recipe(const schedule *schedule, uint64_t index);

/* Every grid of up to this many cells is among the first `case_count` cases. */
size_t schedule_exhausted_area(const schedule *schedule, uint64_t case_count);
