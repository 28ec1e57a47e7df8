/* Expands a batch of states, a wave of them at a time, shared among the workers. */
#pragma once

#include "solvers/floodit/bitset/expand.h"

/* Replaces the children with those of the parents from `begin` on: of at least one, and of as many
 * as cannot make more than `quota`. Returns the first parent that is left. The children come in the
 * same order on any number of threads. */
size_t gb_expand_in_waves(expansion work, size_t begin, size_t quota);
