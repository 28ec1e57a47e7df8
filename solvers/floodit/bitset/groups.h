/* A dearer and stronger lower bound than the relaxed game. The colours are split into a few groups,
 * a move plays a whole group, and every sequence of such moves is tried.
 *
 * It keeps a minimal answer because a real move reaches no more than its group does: if real moves
 * win, so do their groups. The relaxed game is the case of one group. */
#pragma once

#include "solvers/base/cpu.h"
#include "solvers/floodit/bitset/colours.h"
#include "solvers/floodit/bitset/states.h"

#define MOST_GROUPS 4
#define MOST_PROBED_MOVES 10
#define MOST_PROBED_REGIONS 2048
#define HAS_WON ((uint32_t)1 << 31) /* marks a place in a choice */

typedef struct group_game {
    board_job *job;
    const colour_lists *colours;
    size_t moves;
    uint32_t groups;
    uint8_t group_of[MAX_COLOURS];
    size_t opening_moves, opening; /* the first moves are fixed: a digit each, in base `groups` */
} group_game;

/* The workspace holds a batch for each move and two more, then the lists of each group. */
static inline size_t probe_batch_vectors(const region_graph *graph) {
    return (MOST_PROBED_MOVES + 2) * (64 * (size_t)graph->words + graph->colours);
}

static inline size_t probe_vectors(const region_graph *graph) {
    size_t numbers = graph->regions + 2 + (size_t)graph->neighbours.first[graph->regions];
    return probe_batch_vectors(graph) + MOST_GROUPS * numbers * sizeof(uint32_t) / sizeof(lanes) +
           1;
}

/* Marks the states of the choice that can win the game, and returns their number. */
typedef size_t group_player(const group_game *game, state_choice choice, void *workspace);
GB_DECLARE_LEVELS(group_player, gb_play_groups);
