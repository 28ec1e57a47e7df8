/* The lower bound, after Aaron Puchert: a relaxed game in which every extra move is a wildcard that
 * plays all colours at once.
 *
 * It keeps a minimal answer because a wildcard reaches all that any real move would, and a state
 * that has reached more still has after the same move. So by induction the relaxed game is never
 * behind the real one, and a state that cannot win it in k moves cannot win the real one in k. */
#include "solvers/floodit/bitset/batch.h"

#include <string.h>

#define WORK_BETWEEN_REPORTS 100000

/* Numbers are sliced too: vector i of a number holds bit i of its value in each lane. */
#define SCORE_BITS 48

/* Adds a and b to one digit of a number, and returns the carry. */
static inline lanes add_digits(lanes *digit, lanes a, lanes b) {
    lanes odd = *digit ^ a, carry = (*digit & a) | (odd & b);
    *digit = odd ^ b;
    return carry;
}

static inline void add_carry(lanes *digit, const lanes *end, lanes carry) {
    for (; digit < end && any_lane(carry); digit++) {
        carry = add_digits(digit, carry, NO_LANES);
    }
}

static inline lanes add_four_far(lanes *ones, lanes *twos, const lanes *reached) {
    lanes first = add_digits(ones, ~reached[0], ~reached[1]);
    return add_digits(twos, first, add_digits(ones, ~reached[2], ~reached[3]));
}

/* Counts each lane's far regions, eight at a time, into `digits` zeroed vectors. */
static void count_far(const state_batch *batch, lanes *count, size_t digits) {
    lanes ones = NO_LANES, twos = NO_LANES, fours = NO_LANES;
    size_t end = (batch->high + 7) / 8 * 8, regions = batch->graph->regions;
    size_t beyond = regions > end ? regions - end : 0;
    for (size_t digit = 0; digit < digits; digit++) {
        count[digit] = NO_LANES - (beyond >> digit & 1);
    }
    ones = count[0], twos = count[1], fours = count[2];
    for (size_t region = batch->low / 8 * 8; region < end; region += 8) {
        lanes first = add_four_far(&ones, &twos, batch->reached + region);
        lanes second = add_four_far(&ones, &twos, batch->reached + region + 4);
        lanes carry = add_digits(&fours, first, second);
        for (size_t digit = 3; digit < digits; digit++) {
            carry = add_digits(&count[digit], carry, NO_LANES);
        }
    }
    count[0] = ones, count[1] = twos, count[2] = fours;
}

static void add_far_to_scores(state_batch *batch, lanes *scores, uint64_t weight) {
    lanes count[32];
    size_t digits = 32 - (size_t)__builtin_clz(batch->graph->regions | 7);
    count_far(batch, count, digits);
    while (weight) {
        lanes *score = scores + pop_lowest_bit(&weight), carry = NO_LANES;
        for (size_t digit = 0; digit < digits; digit++) {
            carry = add_digits(score++, count[digit], carry);
        }
        add_carry(score, scores + SCORE_BITS, carry);
    }
    batch->work += (batch->high - batch->low) / 2 + 16;
}

void gb_batch_relax(state_batch *batch, size_t moves, lanes *hopeful, lanes *scores) {
    uint32_t regions = batch->graph->regions;
    if (scores) {
        memset(scores, 0, 64 * sizeof(lanes));
    }
    for (size_t move = 0; batch->low < regions; move++) {
        if (scores) {
            add_far_to_scores(batch, scores, move + 1);
        }
        if (move == moves || (batch->work > WORK_BETWEEN_REPORTS && !batch_report_work(batch))) {
            break;
        }
        gb_batch_play_wildcard(batch);
    }
    *hopeful = batch_winners(batch);
    if (scores) {
        transpose(scores, scores);
    }
}
