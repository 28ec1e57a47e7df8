/* Makes the children of states, and keeps those that the lower bound allows. */
#pragma once

#include "solvers/base/cpu.h"
#include "solvers/floodit/bitset/colours.h"
#include "solvers/floodit/bitset/job.h"
#include "solvers/floodit/bitset/states.h"

typedef struct expansion {
    board_job *job;
    const colour_lists *colours;
    const state_list *parents;
    state_list *children;
    size_t moves_left; /* after the move that makes a child */
    bool scored;
} expansion;

/* Expands the parents from `begin` up to `end`. Writes the children from place `out` on, where
 * there is room for one of each colour a parent, and returns their number. */
typedef size_t expander(const expansion *work, size_t begin, size_t end, size_t out,
                        void *workspace);
GB_DECLARE_LEVELS(expander, gb_expand);
