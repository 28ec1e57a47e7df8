/* The limits of the two plain searches, whose work is the number of cells that they visit. */
#pragma once

#include <gridbench.h>

typedef struct gb_meter {
    const gb_options *options;
    gb_answer *answer; /* holds the work so far and the lower bound */
    double start;
    uint64_t next_look; /* the work at which to look at the clock again */
} gb_meter;

/* Clears the answer, as a search that gives up has no moves. */
gb_meter gb_meter_start(const gb_options *options, gb_answer *answer);

/* Counts work. Returns GB_OK to go on, or else the reason to stop. */
gb_status gb_meter_charge(gb_meter *meter, size_t cells);

/* Whether a search may hold this many bytes. */
bool gb_meter_allows(const gb_meter *meter, size_t bytes);
