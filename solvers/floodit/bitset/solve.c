/* The solver's steps: bounds in linear time, then iterative deepening until they meet. */
#include "solvers/floodit/bitset.h"

#include "solvers/base/clock.h"
#include "solvers/floodit/bitset/deepen.h"
#include "solvers/floodit/bitset/greedy.h"
#include "solvers/floodit/bitset/search.h"

#include <stdlib.h>

static void bound_by_relaxed_game(board_job *job, board_game *game) {
    for (gb_game_restart(game, NULL); !game_is_won(game); job->lower++) {
        gb_game_play_wildcard(game);
    }
    job->work += game_work(&job->graph);
}

/* Greedy games get about the work of one narrow beam search: next to none on a small board, and
 * in practice all the time there is on a very large one. */
static uint64_t greedy_work(const board_job *job) {
    double beam = (double)job->graph.regions * (double)job->lower * (double)job->upper / 8;
    return gb_search_is_too_large(job) || beam > 1e18 ? UINT64_MAX : (uint64_t)beam;
}

static bool bound_greedily(board_job *job, board_game *game) {
    greedy_player player;
    bool allocated = gb_greedy_init(&player, job, game);
    if (allocated) {
        gb_greedy_first(&player);
        if (job->rules & GB_RULE_UPPER_BOUND || gb_search_is_too_large(job)) {
            gb_greedy_improve(&player, greedy_work(job));
        }
    }
    gb_greedy_free(&player);
    return allocated;
}

static void write_answer(const board_job *job, board_game *game, gb_answer *answer) {
    gb_game_restart(game, answer->bytes);
    for (size_t move = 0; move < job->upper; move++) {
        gb_game_play(game, job->best[move]);
    }
    answer->length = game->recorded;
    answer->lower_bound = job->graph.colours + job->lower;
}

static gb_status solve(board_job *job, board_game *game, gb_answer *answer) {
    if (job->rules & GB_RULE_RELAXED_BOUND) {
        bound_by_relaxed_game(job, game);
    }
    if (!bound_greedily(job, game)) {
        return GB_OUT_OF_MEMORY;
    }
    if (job_is_open(job)) {
        gb_deepen(job, game);
    }
    write_answer(job, game, answer);
    answer->work = job->work;
    return job->lower == job->upper && job->status != GB_OUT_OF_MEMORY ? GB_OK : job->status;
}

gb_status gb_floodit_with_rules(const gb_grid *board, const gb_options *options, unsigned rules,
                                gb_answer *answer) {
    board_job job = {.options = options, .rules = rules, .upper = SIZE_MAX, .start_time = gb_now()};
    board_game game = {0};
    gb_status status = GB_OUT_OF_MEMORY;
    answer->length = answer->lower_bound = 0;
    if (gb_regions_build(&job.graph, board) && gb_game_init(&game, &job.graph) &&
        (job.best = malloc(job.graph.regions))) {
        status = solve(&job, &game, answer);
    }
    free(job.best);
    gb_game_free(&game);
    gb_regions_free(&job.graph);
    return status;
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
