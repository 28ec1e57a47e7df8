/* A sequential test of paired times: it takes pairs until their ratio is settled. */
#pragma once

#include "bench/compare/comparison.h"

/* Seconds for one input. */
typedef struct timed_pair {
    double cpu[SIDES], wall[SIDES];
} timed_pair;

typedef struct paired_test {
    double threshold;
    double risk;   /* that any interval which it ever gives misses the true ratio */
    GArray *pairs; /* of timed_pair */
    size_t looks, next_look;
} paired_test;

paired_test paired_test_new(double threshold, double risk);
void paired_test_free(paired_test *test);

/* Pairs must be independent of each other. Returns whether `result` is now settled. */
bool paired_test_add(paired_test *test, timed_pair pair, comparison *result);

/* Gives `result` the best verdict that the pairs allow, when no more will come. */
void paired_test_conclude(const paired_test *test, comparison *result);

/* Higher the slower the new side looks so far, and highest before the first pair. */
double paired_test_suspicion(const paired_test *test);
