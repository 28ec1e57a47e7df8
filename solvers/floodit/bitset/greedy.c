#include "solvers/floodit/bitset/greedy.h"

#include <stdlib.h>
#include <string.h>

#define WORK_A_REGION 16
#define FOCUS_CHOICES 6
#define MAX_CARE 5
#define TAIL_HALVINGS 4
#define SHORTEST_DISTANCE_PLANNED 8

bool gb_greedy_init(greedy_player *player, board_job *job, board_game *game) {
    size_t size = job->graph.regions + 1;
    uint32_t *numbers = calloc(4 * size, sizeof(uint32_t));
    *player = (greedy_player){job, game, .plan.weight = numbers, .is_counted = malloc(size)};
    if (!numbers || !player->is_counted) {
        return false;
    }
    player->plan = (game_plan){numbers, numbers + size, numbers + 2 * size, numbers + 3 * size};
    return true;
}

void gb_greedy_free(greedy_player *player) {
    free(player->plan.weight);
    free(player->is_counted);
}

static uint64_t uncounted_weight_around(const greedy_player *player, uint32_t region) {
    uint64_t weight = 0;
    FOR_EACH_IN_LIST(neighbour, player->job->graph.neighbours, region) {
        weight += !player->is_counted[*neighbour] * (uint64_t)player->plan.weight[*neighbour];
    }
    return weight;
}

static void count_new_regions(greedy_player *player) {
    const region_graph *graph = &player->job->graph;
    gb_job_spend(player->job,
                 WORK_A_REGION * (uint64_t)(player->game->reached_count - player->counted));
    for (; player->counted < player->game->reached_count &&
           job_goes_on_at(player->job, player->counted);
         player->counted++) {
        uint32_t region = player->game->reached[player->counted];
        uint64_t weight = player->plan.weight[region];
        FOR_EACH_IN_LIST(neighbour, graph->neighbours, region) {
            player->gain[graph->colour[*neighbour]] -= player->is_counted[*neighbour] * weight;
        }
        player->is_counted[region] = true;
        player->gain[graph->colour[region]] += uncounted_weight_around(player, region);
    }
}

static void recount_border(greedy_player *player) {
    const board_game *game = player->game;
    for (uint32_t colour = 0; colour < game->graph->colours; colour++) {
        player->gain[colour] = 0;
        for (uint32_t region = game->border[colour]; region != NO_REGION;
             region = game->next_in_border[region]) {
            player->gain[colour] += uncounted_weight_around(player, region);
        }
    }
}

static void restart(greedy_player *player) {
    gb_game_restart(player->game);
    memset(player->is_counted, false, player->job->graph.regions);
    memset(player->gain, 0, player->job->graph.colours * sizeof(uint64_t));
    player->counted = 0;
    count_new_regions(player);
}

static void play(greedy_player *player, uint8_t colour) {
    gb_game_play(player->game, colour);
    count_new_regions(player);
}

static uint8_t best_colour(const greedy_player *player) {
    uint32_t best = 0;
    for (uint32_t word = 0; word < MAX_COLOURS / 64; word++) {
        for (uint64_t colours = player->game->border_colours[word]; colours;) {
            uint32_t colour = word * 64 + pop_lowest_bit(&colours);
            best = player->gain[colour] > player->gain[best] ? colour : best;
        }
    }
    return (uint8_t)best;
}

/* Plays at most `count` moves, and offers the job the game if they win it. */
static void play_on(greedy_player *player, size_t count) {
    for (; count > 0 && !game_is_won(player->game) && player->job->status == GB_OK; count--) {
        play(player, best_colour(player));
    }
    if (game_is_won(player->game)) {
        gb_job_offer(player->job, player->game);
    }
}

void gb_greedy_first(greedy_player *player) {
    for (size_t region = 0; region < player->job->graph.regions; region++) {
        player->plan.weight[region] = 1;
    }
    restart(player);
    play_on(player, SIZE_MAX);
}

/* Follows the best solution for `kept` moves. Each step up in `care` plans twice as often. */
static void play_planned_game(greedy_player *player, size_t kept, uint32_t focus, uint32_t care) {
    board_job *job = player->job;
    const board_game *game = player->game;
    for (restart(player); game->extra_count < kept && job->status == GB_OK;) {
        play(player, job->best[game->extra_count]);
    }
    while (!game_is_won(game) && job->status == GB_OK) {
        size_t farthest = gb_plan_make(&player->plan, job, game, focus);
        recount_border(player);
        play_on(player, 1 + (max_size(farthest, SHORTEST_DISTANCE_PLANNED) >> care));
    }
}

/* Replays the best solution without one of its moves: later ones often make up for it. */
static void play_shortened_game(greedy_player *player) {
    board_job *job = player->job;
    board_game *game = player->game;
    size_t skipped = job_random_below(job, job->upper);
    gb_game_restart(game);
    for (size_t move = 0; move < job->upper && job->status == GB_OK; move++) {
        uint64_t before = game->reached_count;
        if (move != skipped) {
            gb_game_play(game, job->best[move]);
        }
        gb_job_spend(job, WORK_A_REGION / 2 * (game->reached_count - before));
    }
    if (game_is_won(game)) {
        gb_job_offer(job, game);
    }
}

/* Each halving of the moves that are left is as likely as the next, and costs less. */
static size_t choose_kept_moves(greedy_player *player) {
    size_t upper = player->job->upper;
    size_t span = upper >> job_random_below(player->job, TAIL_HALVINGS);
    return upper - span + job_random_below(player->job, span / 2);
}

/* The first games are whole and quick. Later ones vary the best so far from a random move on, and
 * each is followed by as much work on shortened games, which gain less but more steadily. */
void gb_greedy_improve(greedy_player *player, uint64_t work) {
    board_job *job = player->job;
    for (uint32_t games = 0; job_is_open(job) && job->work < work; games++) {
        if (games <= MAX_CARE / 2) {
            play_planned_game(player, 0, FOCUS_CHOICES / 2, 3 * games / 2);
            continue;
        }
        uint64_t start = job->work;
        size_t kept = choose_kept_moves(player);
        uint32_t focus = job_random_below(player->job, FOCUS_CHOICES);
        play_planned_game(player, kept, focus, 2 + job_random_below(player->job, MAX_CARE - 1));
        uint64_t end = 2 * job->work - start;
        while (job_is_open(job) && job->work < end && job->work < work) {
            play_shortened_game(player);
        }
    }
}
