#include "solvers/lava/problem.h"

static const gb_variant variants[] = {
    {"reference", "flood fill from a stack of cells", gb_lava_reference, false},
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
};
