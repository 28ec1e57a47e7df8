/* Times kernels side by side on the same grids, and checks that they agree. */
#pragma once

#include "gen/gen.h"
#include "solvers/problem.h"

typedef struct subject {
    const gb_problem *problem;
    const gen_domain *domain;
    gb_kernel *call; /* the library's public call */
} subject;

extern const subject lava, flowers;

typedef struct entrant {
    gb_kernel *solve;
    gb_options options;
    double seconds; /* for one grid, in the best round */
} entrant;

/* A yardstick, whose output is not checked. */
gb_kernel call_memcpy;

/* Ends the program with `complaint` unless the condition holds. */
void require(bool condition, const char *complaint);

/* Builds the grids that the next races take in rotation: eight, or one if it is large. */
void build_course(subject s, const char *family, size_t rows, size_t cols, int orientation);

/* From `first_rival` on only the best time matters, so those far behind drop out. Returns it. */
double race(entrant *entrants, size_t count, size_t first_rival);

/* The bytes of working memory that a kernel asks for on the first grid. */
size_t scratch_taken(gb_kernel *solve);
