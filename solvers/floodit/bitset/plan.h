/* Weights that steer a greedy game toward the regions that lie farthest from the flood. */
#pragma once

#include "solvers/floodit/bitset/job.h"

/* Each array has an entry a region. */
typedef struct game_plan {
    uint32_t *weight;   /* of reaching a far region */
    uint32_t *distance; /* from the reached regions, which have 0 */
    uint32_t *deepest;  /* the greatest distance to which a shortest path leads on from here */
    uint32_t *queue;    /* the border, then the far regions by distance */
} game_plan;

/* Weighs the far regions of a game that is not won, and returns the greatest distance. The higher
 * the `focus`, the more the very farthest regions count against the rest. */
uint32_t gb_plan_make(game_plan *plan, board_job *job, const board_game *game, uint32_t focus);
