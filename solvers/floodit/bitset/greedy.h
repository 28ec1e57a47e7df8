/* Upper bounds from single games: the first answer, and the only ones on a very large board. */
#pragma once

#include "solvers/floodit/bitset/job.h"
#include "solvers/floodit/bitset/plan.h"

/* Plays the colour whose border touches the greatest weight of far regions. */
typedef struct greedy_player {
    board_job *job;
    board_game *game;
    game_plan plan;

    /* The sum of the weights at the far ends of the edges from counted regions of each colour. */
    uint64_t gain[MAX_COLOURS];
    uint8_t *is_counted;
    uint32_t counted; /* how many of the game's reached regions */
} greedy_player;

/* Returns false if memory ran out. Either way the caller frees the player. */
bool gb_greedy_init(greedy_player *player, board_job *job, board_game *game);
void gb_greedy_free(greedy_player *player);

/* Gives the job its first solution, in linear time. */
void gb_greedy_first(greedy_player *player);

/* Plays planned games until the job closes or has done `work` in all. */
void gb_greedy_improve(greedy_player *player, uint64_t work);
