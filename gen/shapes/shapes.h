/* The masks, each drawn upright on a canvas of at least one cell. */
#pragma once

#include "gen/canvas.h"

typedef void gen_shape(gen_canvas *canvas);

/* ---- noise.c ---- */

/* Opens each cell with a chance of `density` in a thousand. */
void gen_scatter(gen_canvas *canvas, int density);
/* Gives each cell one of the symbols, all equally likely. */
void gen_spread(gen_canvas *canvas, const unsigned char *symbols, size_t count);
/* At the recipe's density, or else at the highest of as many random ones as the setting says. */
gen_shape gen_noise;
gen_shape gen_fixed_noise; /* the setting is the density */
gen_shape gen_seed_bits;   /* the seed's bits, so that counting seeds lists every mask */
uint64_t gen_count_masks(const gen_domain *domain, size_t rows, size_t cols);

/* ---- terrain.c ---- */

/* Smooth hills: each cell gets a level below 256, most of them near the middle. */
void gen_relief(gen_canvas *canvas);
gen_shape gen_caves;

/* ---- corridors.c: the open cells are all joined ---- */

gen_shape gen_snake, gen_spiral, gen_staircases, gen_comb, gen_barbs, gen_h_tree;

/* ---- mazes.c: the open cells are all joined ---- */

gen_shape gen_depth_first_maze, gen_prim_maze, gen_sidewinder_maze, gen_braided_maze;
gen_shape gen_rooms; /* the setting is a room's side */

/* ---- patterns.c ---- */

gen_shape gen_all_open, gen_all_walls, gen_one_open_cell, gen_open_row;
gen_shape gen_checkerboard, gen_isolated_walls, gen_rings;
