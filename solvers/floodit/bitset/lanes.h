/* Bit slicing. 256 states are turned on their side, into one vector a region and one bit, a *lane*,
 * a state. One vector operation then does the same step in all of them. For *.simd.c only. */
#pragma once

#include "solvers/base/cpu.h"
#include "solvers/floodit/bitset/states.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

#define NO_LANES ((lanes){0})
#define ALL_LANES (~NO_LANES)

static inline bool any_lane(lanes set) {
#ifdef __AVX2__
    return !_mm256_testz_si256((__m256i)set, (__m256i)set);
#else
    return (set[0] | set[1] | set[2] | set[3]) != 0;
#endif
}

/* Lanes 0 to count - 1. */
static inline lanes first_lanes(size_t count) {
    lanes set = NO_LANES;
    for (size_t part = 0; part * 64 < count; part++) {
        set[part] = count - part * 64 >= 64 ? UINT64_MAX : ((uint64_t)1 << count % 64) - 1;
    }
    return set;
}

static inline void add_lane(lanes *set, size_t lane) {
    bitset_add((uint64_t *)set, lane);
}

/* Writes the numbers of the lanes in a set, in order, and returns how many there are. */
static inline size_t list_lanes(lanes set, uint8_t list[LANES]) {
    size_t count = 0;
    for (uint32_t part = 0; part < LANES / 64; part++) {
        for (uint64_t bits = set[part]; bits;) {
            list[count++] = (uint8_t)(part * 64 + pop_lowest_bit(&bits));
        }
    }
    return count;
}

/* Three of the six rounds of a 64 x 64 transposition, on eight rows that are `step` apart. */
static inline __attribute__((always_inline)) void transpose_eight(lanes *out, const lanes *in,
                                                                  size_t step) {
    lanes row[8];
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) {
        row[i] = in[i * step];
    }
#pragma GCC unroll 3
    for (size_t apart = 4; apart > 0; apart /= 2) {
        size_t shift = apart * step;
        uint64_t low_halves = UINT64_MAX / (((uint64_t)1 << shift) + 1);
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++) {
            if (!(i & apart)) {
                lanes swapped = ((row[i] >> shift) ^ row[i + apart]) & low_halves;
                row[i] ^= swapped << shift;
                row[i + apart] ^= swapped;
            }
        }
    }
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) {
        out[i * step] = row[i];
    }
}

/* Swaps bit j of vector i with bit i of vector j, in each of the four parts. May work in place. */
static inline void transpose(lanes out[64], const lanes in[64]) {
    for (size_t i = 0; i < 8; i++) {
        transpose_eight(out + i, in + i, 8);
    }
    for (size_t i = 0; i < 64; i += 8) {
        transpose_eight(out + i, out + i, 1);
    }
}

/* Where a lane's word lies in 64 vectors that are not sliced. */
static inline uint64_t *word_of_lane(lanes tile[64], size_t lane) {
    return (uint64_t *)&tile[lane % 64] + lane / 64;
}

/* Slices one word of each of 256 bitsets into 64 vectors. */
static inline void slice_word(lanes out[64], const uint64_t *const sets[LANES], size_t word) {
    for (size_t i = 0; i < 64; i++) {
        out[i] =
            (lanes){sets[i][word], sets[i + 64][word], sets[i + 128][word], sets[i + 192][word]};
    }
    transpose(out, out);
}

/* Spare lanes repeat the first state, so that they widen no range of regions. */
static inline void fill_spare_lanes(const uint64_t *sets[LANES], size_t count) {
    for (size_t lane = count; lane < LANES; lane++) {
        sets[lane] = sets[0];
    }
}
