/* A run of cases against the reference, up to the first failure. "First" means the lowest index,
 * so it is the same at any number of threads. */
#pragma once

#include "bench/core/evidence.h"
#include "bench/core/solver.h"
#include "bench/stress/schedule.h"

typedef enum skip_cause {
    SKIP_NO_INPUT,
    SKIP_DECLINED,
    SKIP_UNPROVEN,
    SKIP_HARD_FOR_PROGRAMS,
    SKIP_OVER_BUDGET,
    SKIP_CAUSES,
} skip_cause;

typedef struct tally {
    uint64_t checked;
    uint64_t skipped[SKIP_CAUSES];
} tally;

typedef struct campaign {
    const task *task;
    GPtrArray *solvers;
    schedule schedule;
    const gen_recipe *only_recipe; /* either replaces the schedule with one case */
    const gb_grid *only_input;
    shard shard;
    uint64_t planned; /* cases over all shards; 0 for as many as the time allows */
    double seconds;   /* 0 for no limit */
    int jobs;
    bool hard; /* programs also get cases that a plain solution could not finish */
} campaign;

typedef struct campaign_result {
    uint64_t cases;
    double seconds;
    bool complete;  /* it ran every planned case, or for its whole time */
    tally *tallies; /* one a solver */

    const solver *culprit; /* null if nothing failed */
    uint64_t failing_index;
    evidence *evidence; /* a finding or a harness error */
} campaign_result;

campaign_result campaign_run(const campaign *campaign);
void campaign_result_free(campaign_result *result);

/* Builds the case at an index, or returns false if no valid input fits it. `recipe->family` is
 * null for a case that has no recipe. */
bool campaign_build_case(const campaign *campaign, uint64_t index, gen_recipe *recipe,
                         gb_grid *input);

/* The budget of a search on one case, in seconds. */
double campaign_search_budget(const campaign *campaign);
