/* The order that shrinking descends. Every step lowers it, so shrinking ends. */
#pragma once

#include "gen/gen.h"

#include <glib.h>

/* Compared field by field, each summed over the grids of an input. */
typedef struct complexity {
    int64_t cells, grids, sides, numbers, symbol_ranks;
} complexity;

complexity complexity_of(const gen_domain *domain, const gb_grid *input);
bool is_simpler(complexity a, complexity b);

/* The value nearest to 0. */
static inline int plainest_value(const gen_number *number) {
    return CLAMP(0, number->least, number->most);
}
