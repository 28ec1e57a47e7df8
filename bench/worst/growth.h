/* How the cost of one recipe grows with its size. */
#pragma once

#include "bench/worst/gauge.h"

enum { MOST_GROWTH_POINTS = 17 };

typedef struct growth {
    double overhead; /* the cost of a tiny input: a program's start-up */
    size_t count;
    candidate points[MOST_GROWTH_POINTS]; /* the smallest first */
} growth;

/* Reads the recipe of `known` at a half of the `full` size, a quarter and so on, down to about a
 * sixteenth of its own, until `fraction` of the budget is spent. The caller adds the full size. */
growth measure_growth(gauge *gauge, const candidate *known, grid_size full, double fraction);

/* The power of the number of cells that the cost grows by; NAN if too little stands out from the
 * overhead to tell. */
double growth_exponent(const gauge *gauge, const growth *growth);

/* What the growth leads one to expect of `recipe`; NAN if it is unknown, or of another family. */
double growth_estimate(const gauge *gauge, const growth *growth, const gen_recipe *recipe);

/* Such as "quadratic in the cells". */
const char *growth_name(double exponent);
