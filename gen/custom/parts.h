/* What the files of this folder share. */
#pragma once

#include "gen/canvas.h"
#include "gen/custom/rules.h"

static inline const gen_rules *gen_rules_of(const gen_domain *domain) {
    return (const gen_rules *)domain;
}

/* The rows or columns of a side that lie within the border. */
static inline size_t gen_inner_side(const gen_rules *rules, size_t side) {
    return rules->bordered ? side - 2 : side;
}

/* Chooses a different cell of a mask for each of `count` markers, which it has room for. */
gb_status gen_choose_places(gen_canvas *mask, bool exhaustive, size_t count, size_t places[]);

gb_status gen_build_custom(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid);
