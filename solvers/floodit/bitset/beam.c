#include "solvers/floodit/bitset/beam.h"

#define BUCKETS 256

typedef struct cut_off {
    uint32_t score; /* the highest that stays */
    size_t ties;    /* how many stay with just that score */
} cut_off;

static uint32_t score_at(const state_choice *choice, size_t i) {
    return note_at(choice->list, choice->places[i])->score;
}

/* Radix selection: each round counts the scores into buckets, and goes on with one bucket. */
static cut_off find_cut_off(const state_choice *choice, size_t width) {
    uint32_t low = UINT32_MAX, high = 0;
    for (size_t i = 0; i < choice->count; i++) {
        uint32_t score = score_at(choice, i);
        low = score < low ? score : low;
        high = score > high ? score : high;
    }
    for (uint32_t span = high - low; span > 0;) {
        uint32_t shift = 24 - (uint32_t)__builtin_clz(span | (BUCKETS - 1)), bucket = 0;
        uint32_t size[BUCKETS + 1] = {0};
        for (size_t i = 0; i < choice->count; i++) {
            uint32_t score = score_at(choice, i);
            size[score >= low && score - low <= span ? (score - low) >> shift : BUCKETS]++;
        }
        for (; size[bucket] < width; bucket++) {
            width -= size[bucket];
        }
        low += bucket << shift;
        span = ((uint32_t)1 << shift) - 1;
    }
    return (cut_off){low, width};
}

void gb_beam_narrow(state_choice *choice, size_t width) {
    if (choice->count <= width) {
        return;
    }
    cut_off cut = find_cut_off(choice, width);
    size_t kept = 0;
    for (size_t i = 0; i < choice->count; i++) {
        uint32_t score = score_at(choice, i);
        bool tie_stays = score == cut.score && cut.ties > 0;
        cut.ties -= tie_stays;
        choice->places[kept] = choice->places[i];
        kept += (score < cut.score) | tie_stays;
    }
    choice->count = kept;
}
