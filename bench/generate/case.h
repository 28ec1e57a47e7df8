#pragma once

#include "bench/core/cases.h"
#include "bench/core/task.h"

/* Builds a case as its text will hold it, or fails if no valid input has the recipe's size. */
void build_for_text_or_fail(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid);

/* Sets the size, as near as the statement allows. */
void set_stated_size(const gen_domain *domain, gen_recipe *recipe, size_t rows, size_t cols);
