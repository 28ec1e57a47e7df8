#include "bench/timing/suite.h"

const timing_suite lava_suite = {.side = 500, .most_inputs = 64};

const timing_suite flowers_suite = {.side = 500, .most_inputs = 64};

static const suite_row floodit_rows[] = {
    {"noise-4", "noise", 5, {"colours=4"}},
    {"noise-6", "noise", 14, {"colours=6"}},
    {0},
};

const timing_suite floodit_suite = {.side = 12, .rows_only = true, .rows = floodit_rows};
