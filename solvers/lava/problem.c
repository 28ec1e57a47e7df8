#include "solvers/lava/problem.h"

#include "solvers/lava/variants.h"

static const gb_variant variants[] = {
    {"reference", "flood fill from a stack of cells", gb_lava_reference, false},
    {"bfs", "breadth-first search, a cell at a time", gb_lava_bfs, false, 0},
    {"scanline", "fills a run of a row at a time", gb_lava_scanline, false, 0},
    {"bitset", "64 cells a word: sweeps rows, joining runs as they meet", gb_lava_bitset, true, 0},
};

const gb_problem gb_lava_problem = {
    .name = "lava",
    .summary = "flood fill: which cells does lava from the top-left corner take?",
    .variants = variants,
    .variant_count = GB_COUNT(variants),
    .read_input = gb_lava_read_input,
    .write_input = gb_lava_write_input,
    .read_answer = gb_lava_read_answer,
    .write_answer = gb_lava_write_answer,
    .check = gb_lava_check,
    .solve_text = gb_lava_solve_text,
};
