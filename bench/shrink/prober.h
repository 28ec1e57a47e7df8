/* Tries numbered candidates in parallel, and adopts the first that is simpler and still fails. */
#pragma once

#include "bench/core/trial.h"
#include "bench/shrink/shrink.h"

#define NOT_FOUND SIZE_MAX

typedef struct prober {
    failure *failure;
    verdict wanted;
    int jobs;
    double deadline;
    double cpu_limit;    /* for one run; starts as the task's */
    double slowest_pass; /* CPU seconds of the slowest run that did not fail */
    bool plain_only;     /* candidates must suit a plain program, as the original did */
    bool left_steps_out; /* a pass skipped steps that would have taken too long */
    trial **trials;      /* one a job */
    GHashTable *tried;   /* digests of the candidates that did not fail */
    GArray *history;     /* of gb_grid: the input before each adoption */
} prober;

/* Builds candidate number `index`, or returns false if there is none. It need not be valid. */
typedef bool candidate_maker(const void *context, const gb_grid *current, size_t index,
                             gb_grid *candidate);

prober prober_new(failure *failure, int jobs, double seconds);
void prober_free(prober *prober);

bool prober_out_of_time(const prober *prober);
void prober_set_cpu_limit(prober *prober, double seconds);

/* Returns the index that it adopted, from `first` to `end` - 1, or NOT_FOUND. */
size_t prober_search(prober *prober, candidate_maker *make, const void *context, size_t first,
                     size_t end);

/* The same, but a candidate need not be simpler. */
size_t prober_search_any(prober *prober, candidate_maker *make, const void *context, size_t first,
                         size_t end);

/* Runs the current input `times` times, and returns in how many it failed in the same way. */
int prober_repeat(prober *prober, int times);

/* Undoes up to `steps` adoptions, or returns false if there is none to undo. */
bool prober_undo(prober *prober, size_t steps);
