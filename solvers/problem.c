#include "solvers/problem.h"

#include <string.h>

const gb_problem *const gb_problems[] = {&gb_lava_problem, &gb_flowers_problem, &gb_floodit_problem,
                                         NULL};

const gb_problem *gb_find_problem(const char *name) {
    for (size_t i = 0; gb_problems[i]; i++) {
        if (strcmp(gb_problems[i]->name, name) == 0) {
            return gb_problems[i];
        }
    }
    return NULL;
}

const gb_variant *gb_find_variant(const gb_problem *problem, const char *name) {
    for (size_t i = 0; i < problem->variant_count; i++) {
        if (strcmp(problem->variants[i].name, name) == 0) {
            return &problem->variants[i];
        }
    }
    return NULL;
}
