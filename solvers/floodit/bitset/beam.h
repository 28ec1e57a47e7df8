/* The upper bound for boards of moderate size: a search that keeps only the most promising states
 * at each depth. It proves nothing by failing, so it cannot lose a minimal answer. */
#pragma once

#include "solvers/floodit/bitset/states.h"

/* Leaves in the choice its `width` states of the lowest score, in the order that they had. */
void gb_beam_narrow(state_choice *choice, size_t width);
