#include "solvers/floodit/bitset/game.h"

#include <stdlib.h>
#include <string.h>

bool gb_game_init(board_game *game, const region_graph *graph) {
    game->graph = graph;
    game->is_reached = malloc(graph->regions);
    game->reached = malloc((graph->regions + 1) * sizeof(uint32_t));
    game->next_in_border = malloc(graph->regions * sizeof(uint32_t));
    game->moves = malloc(graph->regions);
    game->extra_moves = malloc(graph->regions);
    return game->is_reached && game->reached && game->next_in_border && game->moves &&
           game->extra_moves;
}

void gb_game_free(board_game *game) {
    free(game->is_reached);
    free(game->reached);
    free(game->next_in_border);
    free(game->moves);
    free(game->extra_moves);
}

/* Reaches the neighbours of a region. It has no branch on them, as they are hard to foresee. */
static void flood(board_game *game, uint32_t region) {
    uint8_t *is_reached = game->is_reached;
    uint32_t *reached = game->reached, count = game->reached_count;
    FOR_EACH_IN_LIST(neighbour, game->graph->neighbours, region) {
        reached[count] = *neighbour;
        count += !is_reached[*neighbour];
        is_reached[*neighbour] = true;
    }
    game->reached_count = count;
}

static void flood_border(board_game *game, uint32_t colour) {
    uint32_t region = game->border[colour];
    if (region != NO_REGION) {
        game->moves[game->move_count++] = game->graph->board_colour[colour];
    }
    for (; region != NO_REGION; region = game->next_in_border[region]) {
        flood(game, region);
    }
    game->border[colour] = NO_REGION;
    game->border_colours[colour / 64] &= ~((uint64_t)1 << colour % 64);
}

static void join_border(board_game *game, uint32_t region) {
    uint8_t colour = game->graph->colour[region];
    game->next_in_border[region] = game->border[colour];
    game->border[colour] = region;
    bitset_add(game->border_colours, colour);
    if (--game->far_count[colour] == 0) {
        game->finishable[game->finishable_count++] = colour;
    }
}

/* Ends a move that began with `settled` regions reached. */
static void settle(board_game *game, uint32_t settled) {
    for (;;) {
        for (; settled < game->reached_count; settled++) {
            join_border(game, game->reached[settled]);
        }
        if (game->finishable_count == 0) {
            return;
        }
        flood_border(game, game->finishable[--game->finishable_count]);
    }
}

void gb_game_restart(board_game *game) {
    const region_graph *graph = game->graph;
    memset(game->is_reached, false, graph->regions);
    memset(game->border, NO_REGION, graph->colours * sizeof(uint32_t));
    memset(game->border_colours, 0, sizeof game->border_colours);
    memcpy(game->far_count, graph->colour_size, graph->colours * sizeof(uint32_t));
    game->finishable_count = 0;
    game->move_count = game->extra_count = 0;
    game->is_reached[0] = true;
    game->reached[0] = 0;
    game->reached_count = 1;
    flood(game, 0);
    settle(game, 1);
}

void gb_game_play(board_game *game, uint32_t colour) {
    uint32_t settled = game->reached_count;
    if (game->border[colour] != NO_REGION) {
        game->extra_moves[game->extra_count++] = (uint8_t)colour;
    }
    flood_border(game, colour);
    settle(game, settled);
}

void gb_game_play_wildcard(board_game *game) {
    uint32_t settled = game->reached_count;
    for (uint32_t word = 0; word < MAX_COLOURS / 64; word++) {
        for (uint64_t colours = game->border_colours[word]; colours;) {
            flood_border(game, word * 64 + pop_lowest_bit(&colours));
        }
    }
    settle(game, settled);
}
