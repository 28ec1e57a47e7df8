#include "solvers/floodit/bitset/greedy.h"

#include <stdlib.h>

void gb_greedy_first(board_job *job, board_game *game) {
    size_t count = 0;
    uint32_t oldest = 1;
    for (gb_game_restart(game, NULL); !game_is_won(game); count++) {
        while (game->border[job->graph.colour[game->reached[oldest]]] == NO_REGION) {
            oldest++;
        }
        job->best[count] = job->graph.colour[game->reached[oldest++]];
        gb_game_play(game, job->best[count]);
    }
    job->upper = count;
    gb_job_spend(job, 0, game_work(&job->graph));
}
