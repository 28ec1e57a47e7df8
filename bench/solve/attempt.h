/* One run of the chosen variant on one input, which Ctrl-C stops if it is a search. */
#pragma once

#include "bench/solve/request.h"

typedef struct attempt {
    gb_status status;
    gb_answer answer; /* the caller frees `bytes` */
    bool has_answer;  /* proven or not */
} attempt;

/* Between these two, Ctrl-C stops searches in place of the process. */
void catch_interrupts(const solve_request *request);
void release_interrupts(const solve_request *request);
bool was_interrupted(void);

/* With `show_bounds`, a terminal shows them as they close. */
attempt attempt_input(const solve_request *request, gb_options limits, const gb_grid *input,
                      bool show_bounds);

/* The limits that remain once so much of the time is spent. */
gb_options limits_after(gb_options limits, double seconds);

/* Unless `later` is proven, gives it the better of each bound. Frees the other's answer. */
void keep_best_of(attempt *later, attempt earlier);

/* Whether the request lets its answer be printed. */
bool attempt_is_printable(const solve_request *request, const attempt *attempt);

/* Tells standard error how far an unproven search got. Fails if the variant itself failed. */
void note_attempt(const solve_request *request, const char *name, const attempt *attempt);

/* Tells standard error the ways to get further than a search that gave up. */
void note_ways_on(const solve_request *request);
