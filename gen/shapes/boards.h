/* Boards of colours. Each chooses the number of colours, the header's first, if it is unset. */
#pragma once

#include "gen/shapes/shapes.h"

enum { GEN_COLOURS = 0, GEN_STATED_COLOURS = 100 };

gen_shape gen_colour_noise; /* the setting is the number of colours, or 0 for a few */
gen_shape gen_few_colours;  /* the setting is how many of the colours appear */
gen_shape gen_unused_colours, gen_two_digit_colours, gen_different_colours;
gen_shape gen_stripes, gen_diagonal_stripes, gen_colour_rings, gen_large_regions;

/* The seed's board, among those whose colours first appear in the order 0, 1, 2 and so on. */
gen_shape gen_numbered_board;
uint64_t gen_count_boards(const gen_domain *domain, size_t rows, size_t cols);
