#include "solvers/floodit/problem.h"

#include "solvers/floodit/bitset.h"

static const gb_variant variants[] = {
    {"reference", "breadth-first search over whole boards", gb_floodit_reference, false, 2e8},
    {"iddfs", "plain iterative deepening on an explicit stack", gb_floodit_iddfs, false, 2e8},
    {"bitset", "iterative deepening over bit-sliced batches, with bounds and dominance",
     gb_floodit_bitset, true, 4e8},
};

const gb_problem gb_floodit_problem = {
    .name = "floodit",
    .summary = "Flood-It: the fewest moves that make a board one colour",
    .variants = variants,
    .variant_count = GB_COUNT(variants),
    .read_input = gb_floodit_read_input,
    .write_input = gb_floodit_write_input,
    .read_answer = gb_floodit_read_answer,
    .write_answer = gb_floodit_write_answer,
    .check = gb_floodit_check,
    .is_search = true,
    .read_lines = gb_floodit_read_lines,
};
