#include "bench/compare/paired_test.h"

#include <math.h>

/* Each look spends some of the risk, so looks thin out as the pairs mount up. */
enum { FIRST_LOOK = 7, GROWTH_PART = 4, PAIRS_FOR_A_DOUBT = 60, SEVERAL = 3 };

/* How far off one pair may well be, so that a lucky start does not clear a solver of suspicion. */
#define PAIR_NOISE 0.15

#define WALL_TIME_SHARE 0.1 /* of the risk */

typedef enum clock_kind { CPU_TIME, WALL_TIME } clock_kind;

paired_test paired_test_new(double threshold, double risk) {
    return (paired_test){threshold, risk, g_array_new(false, false, sizeof(timed_pair)), 0,
                         FIRST_LOOK};
}

void paired_test_free(paired_test *test) {
    g_array_unref(test->pairs);
}

static double seconds_at(const paired_test *test, size_t index, clock_kind clock, side which) {
    const timed_pair *pair = &g_array_index(test->pairs, timed_pair, index);
    return fmax(clock == CPU_TIME ? pair->cpu[which] : pair->wall[which], 1e-12);
}

static double *log_ratios(const paired_test *test, clock_kind clock) {
    double *values = g_new(double, test->pairs->len);
    for (size_t i = 0; i < test->pairs->len; i++) {
        values[i] = log(seconds_at(test, i, clock, NEW) / seconds_at(test, i, clock, OLD));
    }
    return values;
}

static void set_times(const paired_test *test, clock_kind clock, comparison *result) {
    size_t count = test->pairs->len;
    g_autofree double *values = g_new(double, count);
    for (side which = OLD; count > 0 && which < SIDES; which++) {
        for (size_t i = 0; i < count; i++) {
            values[i] = seconds_at(test, i, clock, which);
        }
        result->nanoseconds[which] = median(values, count) * 1e9;
    }
}

static void judge_by(const paired_test *test, clock_kind clock, double risk, comparison *result) {
    g_autofree double *values = log_ratios(test, clock);
    set_times(test, clock, result);
    comparison_rule(result, trimmed_mean(values, test->pairs->len), risk, test->threshold);
}

double paired_test_suspicion(const paired_test *test) {
    g_autofree double *values = log_ratios(test, CPU_TIME);
    return values ? median(values, test->pairs->len) + PAIR_NOISE / sqrt(test->pairs->len)
                  : INFINITY;
}

static double wait_at(const paired_test *test, size_t index, side which) {
    return seconds_at(test, index, WALL_TIME, which) - seconds_at(test, index, CPU_TIME, which);
}

/* Waiting for a busy CPU comes and goes, but sleep is always there: the new side may sleep if the
 * old has several times waited clearly less than the new ever has. */
static bool may_sleep(const paired_test *test, double clearly) {
    double least = INFINITY;
    for (size_t i = 0; i < test->pairs->len; i++) {
        least = fmin(least, wait_at(test, i, NEW));
    }
    size_t shorter = 0;
    for (size_t i = 0; i < test->pairs->len; i++) {
        shorter += wait_at(test, i, OLD) < least - clearly;
    }
    return shorter >= SEVERAL;
}

/* Other processes hardly disturb CPU time, but it misses sleep and the gain from threads. So wall
 * time has the last word where it shows a change that CPU time does not. */
static void look(const paired_test *test, double risk, comparison *result) {
    result->reason.text[0] = '\0';
    comparison by_wall = *result;
    judge_by(test, CPU_TIME, risk * (1 - WALL_TIME_SHARE), result);
    judge_by(test, WALL_TIME, risk * WALL_TIME_SHARE, &by_wall);
    bool slept = by_wall.verdict == CHANGE_SLOWER && result->verdict != CHANGE_SLOWER;
    bool gained = by_wall.verdict == CHANGE_FASTER && by_wall.high < result->low;
    if (slept || gained) {
        *result = by_wall;
        gb_message_set(&result->reason, "by wall time");
    }
}

static bool is_settled(const paired_test *test, const comparison *result) {
    if (result->verdict != CHANGE_SAME) {
        return result->verdict != CHANGE_UNDECIDED;
    }
    bool may_be_slower = may_sleep(test, test->threshold * result->nanoseconds[OLD] * 1e-9);
    bool may_be_faster = result->ratio * (1 + test->threshold) < 1;
    return !(may_be_slower || may_be_faster) || test->pairs->len >= PAIRS_FOR_A_DOUBT;
}

static size_t pairs_between_looks(const paired_test *test) {
    return 1 + test->next_look / GROWTH_PART;
}

bool paired_test_add(paired_test *test, timed_pair pair, comparison *result) {
    g_array_append_val(test->pairs, pair);
    if (test->pairs->len < test->next_look) {
        return false;
    }
    test->next_look += pairs_between_looks(test);
    look(test, risk_of_look(test->risk, test->looks++), result);
    return is_settled(test, result);
}

/* Time may run out at any count before the next look, so those counts share that look's risk. */
void paired_test_conclude(const paired_test *test, comparison *result) {
    double risk = risk_of_look(test->risk, test->looks) / (double)pairs_between_looks(test);
    if (test->pairs->len < FEWEST_SAMPLES) {
        set_times(test, CPU_TIME, result);
    } else if (result->verdict == CHANGE_UNDECIDED) {
        look(test, risk, result);
    }
    if (result->verdict == CHANGE_UNDECIDED) {
        gb_message_set(&result->reason, "time ran out after %u of its pairs", test->pairs->len);
    }
}
