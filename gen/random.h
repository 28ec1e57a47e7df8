/* SplitMix64 (Steele, Lea and Flood, 2014). Integer arithmetic only, so that a seed gives the same
 * numbers on every machine. */
#pragma once

#include <stdint.h>

typedef struct gen_random {
    uint64_t state;
} gen_random;

static inline uint64_t gen_next(gen_random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

/* From 0 to bound - 1, for a bound up to 2^32. */
static inline uint64_t gen_below(gen_random *random, uint64_t bound) {
    return (gen_next(random) >> 32) * bound >> 32;
}

/* From low to high, both included. */
static inline uint64_t gen_between(gen_random *random, uint64_t low, uint64_t high) {
    return low + gen_below(random, high - low + 1);
}

/* Stream number `index` of a seed, unrelated to the seed's other streams. */
static inline gen_random gen_stream(uint64_t seed, uint64_t index) {
    gen_random random = {seed};
    random.state = gen_next(&random) ^ index;
    return (gen_random){gen_next(&random)};
}
