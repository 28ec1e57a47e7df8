/* The search for the input of one size that costs a solver most. */
#pragma once

#include "bench/core/selection.h"
#include "bench/worst/growth.h"
#include "gen/random.h"

enum { FAMILY_FINALISTS = 4 };

typedef struct hunt {
    gauge gauge;
    selection chosen; /* its base has the size that was asked for */
    gen_random random;

    /* Runs that are too long to search among are searched at a smaller size. */
    grid_size search_size;
    candidate too_long; /* the first such, at full size; or an empty slot */

    candidate leaders[MOST_FAMILIES]; /* each family's best, the costliest first */
    candidate mutant;                 /* or an empty slot */
    gb_grid mutant_grid;

    candidate noise; /* uniform noise: a reading for each of several seeds */
    candidate worst; /* at full size; it has no reading if no input has that size */
    growth growth;
} hunt;

/* Needs `gauge` and `chosen`, and all else zeroed. It ends early at a fault. */
void hunt_run(hunt *hunt);
void hunt_free(hunt *hunt);

/* The worst input of the size that noise was read at, which is less than full if noise is slow. */
const candidate *hunt_rival_of_noise(const hunt *hunt);

/* NAN where the cost of noise is not known. */
double hunt_ratio_to_noise(const hunt *hunt);

static inline bool hunt_was_scaled_down(const hunt *hunt) {
    return hunt->too_long.recipe.family != NULL;
}
