/* The solver's steps: bounds in linear time, then iterative deepening until they meet. */
#include "solvers/floodit/bitset.h"

#include "solvers/base/clock.h"
#include "solvers/floodit/bitset/greedy.h"
#include "solvers/floodit/bitset/search.h"

#include <stdlib.h>

static void bound_by_relaxed_game(board_job *job, board_game *game) {
    for (gb_game_restart(game, NULL); !game_is_won(game); job->lower++) {
        gb_game_play_wildcard(game);
    }
    gb_job_spend(job, 0, game_work(&job->graph));
}

static void deepen(board_job *job, board_search *search) {
    size_t width = 16, searched_width = 0;
    while (job_is_open(job)) {
        if (job->rules & GB_RULE_UPPER_BOUND && width >= 2 * searched_width) {
            gb_search_run(search, job->upper - 1, searched_width = width);
        }
        if (job_is_open(job)) {
            gb_search_run(search, job->lower, FULL_WIDTH);
            width = max_size(width, search->widest / 4);
        }
    }
}

static void close_bounds(board_job *job, board_game *game) {
    board_search search;
    if (gb_job_allocated(job, gb_search_init(&search, job, game))) {
        deepen(job, &search);
    }
    gb_search_free(&search);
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
    gb_greedy_first(job, game);
    if (job->rules & GB_RULE_RELAXED_BOUND) {
        bound_by_relaxed_game(job, game);
    }
    if (job_is_open(job)) {
        close_bounds(job, game);
    }
    write_answer(job, game, answer);
    answer->work = job->work;
    return job->lower == job->upper && job->status != GB_OUT_OF_MEMORY ? GB_OK : job->status;
}

gb_status gb_floodit_with_rules(const gb_grid *board, const gb_options *options, unsigned rules,
                                gb_answer *answer) {
    board_job job = {.options = options, .rules = rules, .start_time = gb_now()};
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
