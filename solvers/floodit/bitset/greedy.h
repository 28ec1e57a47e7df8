/* Upper bounds in linear time, for a first answer and for boards too large for a beam. */
#pragma once

#include "solvers/floodit/bitset/game.h"
#include "solvers/floodit/bitset/job.h"

/* Gives the job its first solution, whatever its limits. */
void gb_greedy_first(board_job *job, board_game *game);

/* Tries variations until the job closes or `patience` of them in a row have gained nothing. */
void gb_greedy_improve(board_job *job, board_game *game, size_t patience);
