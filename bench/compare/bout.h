/* One duel's turn in a round: a few laps, each of which times both sides back to back. */
#pragma once

#include "bench/compare/duel.h"

/* The first bout sets it, so that every later one times the same thing. */
typedef struct bout_plan {
    size_t laps;
    size_t calls; /* of each side in a lap, which take the inputs in rotation */
} bout_plan;

/* Starts zeroed and lasts from round to round. It holds no pointer, so a child can fill it. */
typedef struct bout {
    bout_plan plan;
    bool running;
    side running_side;
    size_t running_input;
    double seconds; /* that the last bout took */
    gb_message
        fault; /* empty, unless a kernel was wrong on the first input once it had rehearsed */
    side faulty_side;
} bout;

/* A program that fails closes the duel. */
timed_pair bout_run(bout *bout, const gate *gate, duel *duel, GRand *random);
