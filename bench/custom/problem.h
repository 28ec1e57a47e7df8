/* The gb_problem that a description defines. Its answers are text, as a program prints them. */
#pragma once

#include "bench/custom/checker.h"
#include "bench/custom/description.h"
#include "solvers/problem.h"

typedef struct custom_problem {
    gb_problem base;
    description *description;
    checker *checker; /* null where only one answer is right */
} custom_problem;

custom_problem custom_problem_from(description *description, checker *checker);

static inline const description *description_of(const gb_problem *problem) {
    return ((const custom_problem *)problem)->description;
}

gb_input_reader read_custom_input;
gb_input_writer write_custom_input;
