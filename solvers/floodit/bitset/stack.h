/* The search's explicit stack: a frame for each move made. */
#pragma once

#include "solvers/floodit/bitset/dominance.h"

/* The children of one batch of the frame below. */
typedef struct stack_frame {
    state_list states;
    size_t next;          /* the first state that is not yet expanded */
    dominance_index seen; /* these states, and those of earlier batches at this depth */
} stack_frame;
