#include "bench/timing/suite.h"

const timing_suite lava_suite = {
    .side = 500,
    .most_inputs = 64,
    .growing = {.family = "noise-67"},
    .growing_sides = {16, 64, 180, 500, 1000},
    .threaded = {.family = "open", .side = 4000},
};

const timing_suite flowers_suite = {
    .side = 500,
    .most_inputs = 64,
    .growing = {.family = "noise-25"},
    .growing_sides = {16, 64, 180, 500, 1000},
    .threaded = {.family = "noise-25", .side = 4000},
};

/* Random boards that every variant can prove, then that only the best can, then large easy ones. */
static const suite_row floodit_rows[] = {
    {.family = "noise-4", .side = 5},
    {.family = "noise-4", .side = 20},
    {.family = "noise-6", .side = 4},
    {.family = "noise-6", .side = 14},
    {.family = "one-colour", .side = 400, .inputs = 3},
    {.family = "two-colours", .side = 400, .inputs = 3},
    {.family = "stripes", .side = 400, .inputs = 3},
    {.family = "diagonal-stripes", .side = 400, .inputs = 3},
    {.family = "rings", .side = 400, .inputs = 3},
    {.family = "regions", .side = 400, .inputs = 3},
    {.family = "checkerboard", .side = 400, .inputs = 3},
    {0},
};

const timing_suite floodit_suite = {
    .side = 12,
    .rows = floodit_rows,
    .growing = {.family = "noise-6"},
    .growing_sides = {3, 5, 8, 11, 17},
    .threaded = {.family = "noise-6", .side = 22, .inputs = 2},
};
