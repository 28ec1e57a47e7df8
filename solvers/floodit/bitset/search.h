/* Depth-first search to a fixed depth, on an explicit stack, a batch of states at a time. */
#pragma once

#include "solvers/floodit/bitset/dominance.h"
#include "solvers/floodit/bitset/expand.h"
#include "solvers/floodit/bitset/game.h"

/* The children of one batch of the frame below. */
typedef struct stack_frame {
    state_list states;
    size_t next;          /* the first state that is not yet expanded */
    dominance_index seen; /* these states, and those of earlier batches at this depth */
} stack_frame;

typedef struct board_search {
    board_job *job;
    colour_lists colours;
    stack_frame *stack;
    size_t frames;
    uint8_t *path;
    state_list root, children;
    buffer workspace, places;
    size_t memory; /* the bytes that the stack and its batches may take */

    size_t budget, width; /* of the current run */
    size_t widest;        /* the most states that one of its frames has held */
    bool narrowed;        /* it has dropped a state for lack of width */
} board_search;

#define FULL_WIDTH SIZE_MAX

/* Whether even one batch of this board's states is too much for the job's memory. */
bool gb_search_is_too_large(const board_job *job);

/* Returns false if memory ran out. Either way the caller frees the search. */
bool gb_search_init(board_search *search, board_job *job, board_game *game);
void gb_search_free(board_search *search);

/* The widest beam that the memory holds. */
size_t gb_search_max_width(const board_search *search);

/* Looks for solutions of at most `budget` extra moves, which is below the job's upper bound, and
 * moves the job's bounds by what it learns. Less than FULL_WIDTH makes it a beam search. */
void gb_search_run(board_search *search, size_t budget, size_t width);
