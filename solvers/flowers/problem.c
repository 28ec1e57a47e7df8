#include "solvers/flowers/problem.h"

static const gb_variant variants[] = {
    {"reference", "looks at the eight neighbours of each cell", gb_flowers_reference, false},
};

const gb_problem gb_flowers_problem = {
    .name = "flowers",
    .summary = "count the flowers around each empty cell of a garden",
    .variants = variants,
    .variant_count = GB_COUNT(variants),
    .read_input = gb_flowers_read_input,
    .write_input = gb_flowers_write_input,
    .read_answer = gb_flowers_read_answer,
    .write_answer = gb_flowers_write_answer,
    .check = gb_flowers_check,
    .has_json = true,
};
