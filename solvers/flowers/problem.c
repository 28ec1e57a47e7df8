#include "solvers/flowers/problem.h"

#include "solvers/flowers/variants.h"

static const gb_variant variants[] = {
    {"reference", "looks at the eight neighbours of each cell", gb_flowers_reference, false},
    {"scalar", "slides a window of three column sums", gb_flowers_scalar, false, 0},
    {"simd", "sums a vector of cells at a time", gb_flowers_simd, true, 0},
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
    .solve_text = gb_flowers_solve_text,
};
