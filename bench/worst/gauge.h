/* Checks a solver on candidate inputs and measures what each costs, within one budget of time. */
#pragma once

#include "bench/core/trial.h"
#include "bench/solve/status_line.h"

enum { MOST_READINGS = 5 };

/* Linux counts resident pages in batches. */
#define RESOLUTION_BYTES 300e3

typedef struct candidate {
    gen_recipe recipe; /* no family: an empty slot */
    size_t edits;      /* mutations since the recipe made it */
    gb_grid *edited;   /* borrowed; null if there are none */

    size_t reading_count;
    double seconds[MOST_READINGS], bytes[MOST_READINGS]; /* of CPU time, and at the peak */
    bool cut_off; /* it was stopped at a limit, so it costs at least what was read */
} candidate;

typedef struct gauge {
    const task *task;
    const solver *solver;
    bool for_memory;
    double start, budget;
    double cpu_share; /* of the wall time that a long run gets on this machine, as last seen */
    size_t runs;
    status_line status;

    trial *trial;
    gb_grid input;     /* the last that was built */
    verdict fault;     /* once this is not accepted, nothing more is run and `input` shows it */
    gb_message reason; /* of the fault */
    candidate faulty;
} gauge;

gauge gauge_new(const task *task, const solver *solver, bool for_memory, double budget);
void gauge_free(gauge *gauge);

/* The wall seconds until this fraction of the budget is spent; none after a fault. */
double gauge_time_left(const gauge *gauge, double fraction);

/* Puts the candidate in `input`. False: no valid input fits its recipe. */
bool gauge_build(gauge *gauge, const candidate *subject);

/* Adds one reading, from a run of about `wall_seconds` at most. False: it has no input, or there is
 * a fault. */
bool gauge_read(gauge *gauge, candidate *subject, double wall_seconds);

/* The median reading, or the lower of the middle two, since noise only adds. 0 if there is none. */
double gauge_cost(const gauge *gauge, const candidate *subject);

/* The candidate's recipe at another size, not yet read. */
candidate candidate_resized(const candidate *original, size_t rows, size_t cols);

/* Its case ID and the number of edits, for the caller to free. */
char *candidate_name(const gauge *gauge, const candidate *subject);
