/* The cases that --family, --size, --param and --seed ask for, checked against a domain. */
#pragma once

#include "bench/core/task.h"

enum { MOST_FAMILIES = 64 };

typedef struct selection {
    const gen_family *families[MOST_FAMILIES]; /* those named, or else all */
    size_t family_count;
    bool families_given, parameters_given;
    gen_recipe base; /* the first family, the first size (0x0 if none), the seed, the parameters */
} selection;

/* Fails with a message on an unknown family or parameter, or a size past the limits. */
selection select_cases(const gen_domain *domain, const options *options);

/* --size as an upper bound, or else the largest size that suits programs or kernels. */
grid_size largest_case_size(const task *task, const options *options, bool for_programs);

/* Whether it has the families and takes the parameters that are named. */
bool domain_knows_names(const gen_domain *domain, const options *options);

/* The built-in problem whose names are nearest to those given, and so can best correct a slip. */
const char *likeliest_problem(const options *options);
