/* Decides where the bound of groups.h is worth its cost, and which groups make it strongest. */
#pragma once

#include "solvers/floodit/bitset/groups.h"

/* Drops from the choice states that cannot win the game, of which the caller sets the first three
 * fields. `spare` has room for the choice. The more states its own would be tested with for
 * dominance, `rivals` included, the more a drop saves, and the harder it tries. */
void gb_probe(group_game game, state_choice *choice, uint32_t *spare, size_t rivals);
