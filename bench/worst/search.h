/* The three stages of the search. Each runs `until` that fraction of the budget is spent. */
#pragma once

#include "bench/worst/hunt.h"

/* Every family once, then each in its next orientation, and so on. */
void survey_families(hunt *hunt, double until);

/* Varies the leaders' parameters, most often the costliest's, and leaves them ranked. */
void climb_parameters(hunt *hunt, double until);

/* Edits the costliest leader's cells, and keeps each edit that costs more. */
void mutate_cells(hunt *hunt, double until);

void rank_leaders(hunt *hunt, size_t count);

/* Adds a reading, from a run that is short enough to search with. */
bool hunt_read_briefly(hunt *hunt, candidate *subject);

static inline double hunt_cost(const hunt *hunt, const candidate *subject) {
    return gauge_cost(&hunt->gauge, subject);
}

static inline bool hunt_has_time(const hunt *hunt, double until) {
    return gauge_time_left(&hunt->gauge, until) > 0;
}
