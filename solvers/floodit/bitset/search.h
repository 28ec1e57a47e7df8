/* Depth-first search to a fixed depth, on an explicit stack, a batch of states at a time. */
#pragma once

#include "solvers/floodit/bitset/expand.h"
#include "solvers/floodit/bitset/memory.h"

typedef struct board_search {
    board_job *job;
    board_game *game;
    colour_lists colours;
    stack_frame *stack;
    size_t frames; /* that hold memory */
    uint8_t *path;
    state_list root, children;
    buffer workspace, places;
    bool overflowed; /* the stack is too deep for the memory, even with the least batches */

    size_t budget, width; /* of the current run */
    size_t widest;        /* the most states that one of its frames has held */
    bool narrowed;        /* it has dropped a state for lack of width */
} board_search;

#define FULL_WIDTH SIZE_MAX

/* Returns whether the job goes on. Either way the caller frees the search. */
bool gb_search_init(board_search *search, board_job *job, board_game *game);
void gb_search_free(board_search *search);

/* Looks for solutions of at most `budget` extra moves, which is below the job's upper bound, and
 * moves the job's bounds by what it learns. Less than FULL_WIDTH makes it a beam search. */
void gb_search_run(board_search *search, size_t budget, size_t width);
