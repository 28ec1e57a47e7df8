/* An old solver and a new one on one workload, from the check of their answers to the verdict.
 *   gate > match (a problem) > duel (a row of the table) > bout (one pair of times) > lap */
#pragma once

#include "bench/compare/paired_test.h"
#include "bench/core/trial.h"
#include "bench/timing/workload.h"

/* The two sides' solvers for one problem, and what they are run on. */
typedef struct match {
    task *task;
    trial *trial;
    GPtrArray *solvers[SIDES];
    GArray *loads;
} match;

typedef struct duel {
    const match *match;
    workload *load;
    guint places[SIDES]; /* in match.solvers */
    guint row;           /* in the gate's comparisons */
    bool open;
    bool out_of_reach; /* of the old search, so that there is nothing to compare */

    GPtrArray *answers; /* a GBytes for each input, from the first, that both sides got right */
    double checking_seconds;
    paired_test test;
} duel;

typedef struct gate {
    const options *options;
    double threshold;
    double seconds, deadline;
    GBytes *plugins[SIDES]; /* the files that the kernels came from; null for programs */
    GPtrArray *matches;
    GArray *duels; /* those of one workload are adjacent */
    GArray *comparisons;
} gate;

static inline duel *gate_duel(const gate *gate, size_t index) {
    return &g_array_index(gate->duels, duel, index);
}

static inline comparison *duel_result(const gate *gate, const duel *duel) {
    return &g_array_index(gate->comparisons, comparison, duel->row);
}

static inline const solver *duel_solver(const duel *duel, side which) {
    return g_ptr_array_index(duel->match->solvers[which], duel->places[which]);
}

/* Closes the duel because one side failed on an input. */
void duel_record_failure(const gate *gate, duel *duel, side which, size_t input,
                         const outcome *failure);

/* Builds the workloads and checks both sides' answers. Only duels that can be timed stay open. */
void gate_check_answers(const gate *gate);

/* Times the open duels until each is settled or the deadline comes. */
void gate_sample(const gate *gate);

/* Replaces the gate's kernels with new copies at random addresses. Only for a child process. */
void load_fresh_plugins(const gate *gate, GRand *random);
