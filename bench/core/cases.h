/* Inputs from recipes, for the harness: running out of memory fails with a message. */
#pragma once

#include "bench/cli/values.h"
#include "gen/gen.h"

/* `as_text` pads it to what a program can be given. False: no valid input fits the recipe. */
bool build_case(const gen_domain *domain, const gen_recipe *recipe, bool as_text, gb_grid *grid);

/* The size nearest to a square of this side that the statement allows. */
grid_size size_within_statement(const gen_domain *domain, size_t side);
