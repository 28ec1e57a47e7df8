/* A sequential test of paired times: it takes pairs until their ratio is settled. */
#pragma once

#include "bench/compare/comparison.h"

/* Seconds for one input. */
typedef struct timed_pair {
    double cpu[SIDES], wall[SIDES];
} timed_pair;

typedef struct evidence {
    double threshold;
    double risk;   /* that any interval which it ever gives misses the true ratio */
    GArray *pairs; /* of timed_pair */
    size_t looks, next_look;
} evidence;

evidence evidence_new(double threshold, double risk);
void evidence_free(evidence *evidence);

/* Pairs must be independent of each other. Returns whether `result` is now settled. */
bool evidence_add(evidence *evidence, timed_pair pair, comparison *result);

/* Gives `result` the best verdict that the pairs allow, when no more will come. */
void evidence_conclude(evidence *evidence, comparison *result);
