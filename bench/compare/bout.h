/* One duel's turn in a round: short samples of the two sides, back to back in random order. */
#pragma once

#include "bench/compare/duel.h"

/* What a sample is. The first bout sets it, so that every later one times the same thing. */
typedef struct bout_plan {
    size_t inputs, repeats, pairs;
} bout_plan;

/* Starts zeroed and lasts from round to round. It holds no pointer, so a child can fill it. */
typedef struct bout {
    bout_plan plan;
    enum { BOUT_RESTING, BOUT_CALLED, BOUT_RUNNING, BOUT_DONE } state;
    side running_side;
    size_t running_input;
    timed_pair result;
    double seconds; /* that the last bout took */
} bout;

/* A program that fails closes the duel. */
void bout_run(bout *bout, const gate *gate, duel *duel, GRand *random);
