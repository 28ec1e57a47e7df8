#include "bench/compare/evidence.h"

#include <math.h>

/* Each look spends some of the risk, so looks thin out as the pairs mount up. */
enum { FIRST_LOOK = 7, GROWTH_PART = 4, PAIRS_FOR_A_DOUBT = 60, CLOCKS = 2 };

typedef enum clock_kind { CPU_TIME, WALL_TIME } clock_kind;

evidence evidence_new(double threshold, double risk) {
    return (evidence){threshold, risk, g_array_new(false, false, sizeof(timed_pair)), 0,
                      FIRST_LOOK};
}

void evidence_free(evidence *evidence) {
    g_array_unref(evidence->pairs);
}

static double seconds_at(const evidence *evidence, size_t index, clock_kind clock, side which) {
    const timed_pair *pair = &g_array_index(evidence->pairs, timed_pair, index);
    return fmax(clock == CPU_TIME ? pair->cpu[which] : pair->wall[which], 1e-12);
}

static void judge_by(const evidence *evidence, clock_kind clock, comparison *result) {
    size_t count = evidence->pairs->len;
    g_autofree double *values = g_new(double, count);
    for (side which = OLD; which < SIDES; which++) {
        for (size_t i = 0; i < count; i++) {
            values[i] = seconds_at(evidence, i, clock, which);
        }
        result->nanoseconds[which] = median(values, count) * 1e9;
    }
    for (size_t i = 0; i < count; i++) {
        values[i] = log(seconds_at(evidence, i, clock, NEW) / seconds_at(evidence, i, clock, OLD));
    }
    comparison_rule(result, trimmed_mean(values, count),
                    risk_of_look(evidence->risk / CLOCKS, evidence->looks), evidence->threshold);
}

/* Waiting for a busy CPU comes and goes, so the least wait of all is the solver's own. */
static double least_wait(const evidence *evidence, side which) {
    double least = INFINITY;
    for (size_t i = 0; i < evidence->pairs->len; i++) {
        least = fmin(least, seconds_at(evidence, i, WALL_TIME, which) -
                                seconds_at(evidence, i, CPU_TIME, which));
    }
    return least;
}

/* Other processes hardly disturb CPU time, but it misses sleep and the gain from threads. So wall
 * time has the last word where it shows a change that CPU time does not. */
static void look(evidence *evidence, comparison *result) {
    comparison by_wall = *result;
    judge_by(evidence, CPU_TIME, result);
    judge_by(evidence, WALL_TIME, &by_wall);
    evidence->looks++;
    bool slept = by_wall.verdict == CHANGE_SLOWER && result->verdict != CHANGE_SLOWER;
    bool gained = by_wall.verdict == CHANGE_FASTER && by_wall.high < result->low;
    if (slept || gained) {
        *result = by_wall;
        gb_message_set(&result->reason, "by wall time");
    }
}

static bool is_settled(const evidence *evidence, const comparison *result) {
    if (result->verdict != CHANGE_SAME) {
        return result->verdict != CHANGE_UNDECIDED;
    }
    double added_wait = least_wait(evidence, NEW) - least_wait(evidence, OLD);
    bool may_sleep = added_wait * 1e9 > evidence->threshold * result->nanoseconds[OLD];
    bool may_be_faster = result->ratio * (1 + evidence->threshold) < 1;
    return !(may_sleep || may_be_faster) || evidence->pairs->len >= PAIRS_FOR_A_DOUBT;
}

bool evidence_add(evidence *evidence, timed_pair pair, comparison *result) {
    g_array_append_val(evidence->pairs, pair);
    if (evidence->pairs->len < evidence->next_look) {
        return false;
    }
    evidence->next_look += 1 + evidence->next_look / GROWTH_PART;
    look(evidence, result);
    return is_settled(evidence, result);
}

void evidence_conclude(evidence *evidence, comparison *result) {
    if (evidence->pairs->len >= FEWEST_SAMPLES) {
        look(evidence, result);
    }
    if (result->verdict == CHANGE_UNDECIDED) {
        gb_message_set(&result->reason, "time ran out after %u pairs", evidence->pairs->len);
    }
}
