/* One game played move by move, in time linear in the regions from start to end. */
#pragma once

#include "solvers/floodit/bitset/regions.h"

#define NO_REGION 0 /* ends a list; the start region is never on one */

typedef struct board_game {
    const region_graph *graph;
    uint8_t *is_reached;
    uint32_t *reached; /* the regions, in the order in which they were reached */
    uint32_t reached_count;

    /* The border, a linked list for each colour: the regions that are reached but not flooded. */
    uint32_t border[MAX_COLOURS], *next_in_border;
    uint64_t border_colours[MAX_COLOURS / 64];

    uint32_t far_count[MAX_COLOURS];
    uint8_t finishable[MAX_COLOURS]; /* the colours that have just lost their last far region */
    uint32_t finishable_count;

    uint8_t *moves; /* finishing ones too, by their colours on the board */
    uint8_t *extra_moves;
    size_t move_count, extra_count;
} board_game;

/* Returns false if memory ran out. Either way the caller frees the game. */
bool gb_game_init(board_game *game, const region_graph *graph);
void gb_game_free(board_game *game);

/* Each of these three goes on to play all the finishing moves that it allows. */
void gb_game_restart(board_game *game);
void gb_game_play(board_game *game, uint32_t colour);
void gb_game_play_wildcard(board_game *game); /* every colour at once: see relaxed.simd.c */

static inline bool game_is_won(const board_game *game) {
    return game->reached_count == game->graph->regions;
}
