/* What the files of this folder share. */
#pragma once

#include "gen/canvas.h"
#include "gen/custom/rules.h"

static inline const gen_rules *gen_rules_of(const gen_domain *domain) {
    return (const gen_rules *)domain;
}

/* The rows or columns of a side that lie within the border. */
static inline size_t gen_inner_side(const gen_rules *rules, size_t side) {
    return side - 2 * rules->domain.border;
}

/* ---- families.c ---- */

extern const gen_family *const gen_uniform_family;
void gen_list_families(gen_rules *rules);

/* ---- markers.c ---- */

/* Chooses a different cell of a mask for each of `count` markers, which it has room for. */
gb_status gen_choose_places(gen_canvas *mask, size_t count, size_t places[]);

/* ---- paint.c ---- */

void gen_paint_symbols(const gen_rules *rules, gen_canvas *canvas);

/* ---- exhaustive.c ---- */

uint64_t gen_count_custom(const gen_domain *domain, size_t rows, size_t cols);
/* Paints the grid that the recipe's seed numbers, markers and all. */
void gen_paint_numbered(const gen_rules *rules, gen_canvas *canvas);

/* ---- build.c ---- */

/* Spreads `rows` by `cols` cells out, in place, to put a ring of `wall` round them. */
void gen_frame(unsigned char *cells, size_t rows, size_t cols, unsigned char wall);
gb_status gen_build_custom(const gen_domain *domain, const gen_recipe *asked, gb_grid *grid);
