/* Iterative deepening, with beam searches in between. */
#pragma once

#include "solvers/floodit/bitset/game.h"
#include "solvers/floodit/bitset/job.h"

/* Searches until the job's bounds meet, it stops, or the stack outgrows the memory. */
void gb_deepen(board_job *job, board_game *game);
