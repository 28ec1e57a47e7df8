/* Random changes to a recipe or to a grid. */
#pragma once

#include "gen/gen.h"
#include "gen/random.h"

/* Changes the seed, or one of the parameters that `fixed` leaves unset. */
void mutate_recipe(const gen_domain *domain, const gen_recipe *fixed, gen_recipe *recipe,
                   gen_random *random);

/* Edits some cells. False: the grid could not be made valid again. */
bool mutate_grid(const gen_domain *domain, gb_grid *grid, gen_random *random);
