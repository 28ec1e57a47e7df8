/* The solver's steps: bounds in linear time, then iterative deepening until they meet. */
#include "solvers/floodit/bitset.h"

#include "solvers/base/clock.h"
#include "solvers/base/grid.h"
#include "solvers/floodit/bitset/deepen.h"
#include "solvers/floodit/bitset/greedy.h"
#include "solvers/floodit/bitset/memory.h"
#include "solvers/floodit/bitset/sweep.h"

#include <stdlib.h>

#define TABLE_BYTES_A_REGION 72 /* of the graph, its lists, the game and the greedy player */

static void bound_by_relaxed_game(board_job *job, board_game *game) {
    for (gb_game_restart(game); !game_is_won(game) && job->status == GB_OK; job->lower++) {
        uint64_t before = game->reached_count;
        gb_game_play_wildcard(game);
        gb_job_spend(job, 8 * (game->reached_count - before));
    }
}

/* About that of one narrow beam search, which is next to nothing on a small board. */
static uint64_t greedy_work(const board_job *job) {
    double beam = (double)job->graph.regions * (double)job->lower * (double)job->upper / 8;
    return beam > 1e18 ? UINT64_MAX : (uint64_t)beam;
}

static void close_bounds(board_job *job, greedy_player *player) {
    if (job->rules & GB_RULE_RELAXED_BOUND) {
        bound_by_relaxed_game(job, player->game);
    }
    if (job->status == GB_OK) {
        gb_greedy_first(player);
    }
    if (job->rules & GB_RULE_UPPER_BOUND) {
        gb_greedy_improve(player, greedy_work(job));
    }
    if (job_is_open(job) && gb_memory_holds_a_batch(job)) {
        gb_deepen(job, player->game);
    }
    gb_greedy_improve(player, UINT64_MAX); /* if the board is too large to search */
}

static void solve(board_job *job, const gb_grid *board) {
    board_game game = {0};
    greedy_player player = {0};
    if (gb_regions_build(job, board) &&
        gb_job_allocated(job, (job->best = malloc(job->graph.regions)) &&
                                  gb_game_init(&game, &job->graph) &&
                                  gb_greedy_init(&player, job, &game))) {
        job->held = gb_grid_area(board) + TABLE_BYTES_A_REGION * (size_t)job->graph.regions;
        close_bounds(job, &player);
    }
    gb_greedy_free(&player);
    gb_game_free(&game);
    free(job->best);
    gb_regions_free(&job->graph);
}

gb_status gb_floodit_with_rules(const gb_grid *board, const gb_options *options, unsigned rules,
                                gb_answer *answer) {
    board_job job = {.options = options,
                     .rules = rules,
                     .answer = answer,
                     .upper = SIZE_MAX,
                     .held = TABLE_BYTES_A_REGION * gb_grid_area(board), /* at most */
                     .start_time = gb_now(),
                     .work = gb_grid_area(board)};
    gb_sweep_rows(board, answer);
    if (answer->lower_bound < answer->length) {
        solve(&job, board);
    }
    answer->lower_bound = job_lower_bound(&job);
    answer->work = job.work;
    return answer->lower_bound == answer->length ? GB_OK : job.status;
}

gb_status gb_floodit_bitset(const gb_grid *board, const gb_options *options, gb_answer *answer) {
    return gb_floodit_with_rules(board, options, GB_ALL_RULES, answer);
}

gb_status gb_floodit(const uint8_t *board, size_t rows, size_t cols, const gb_options *options,
                     uint8_t *moves, gb_floodit_result *result) {
    if (!result) {
        return GB_INVALID;
    }
    *result = (gb_floodit_result){0};
    if (!board || !moves || rows == 0 || cols == 0) {
        return GB_INVALID;
    }
    if (rows > GB_FLOODIT_MAX_SIDE || cols > GB_FLOODIT_MAX_SIDE) {
        return GB_TOO_LARGE;
    }
    union {
        const uint8_t *given;
        unsigned char *only_read;
    } cells = {board};
    gb_grid grid = {.rows = rows, .cols = cols, .cells = cells.only_read};
    gb_answer answer = {.bytes = moves};
    gb_status status = gb_floodit_bitset(&grid, options ? options : &(gb_options){0}, &answer);
    *result = (gb_floodit_result){answer.length, answer.lower_bound, status == GB_OK, answer.work};
    return status;
}
