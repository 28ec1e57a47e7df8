#include "bench/compare/comparison.h"

#include <math.h>

/* Keeps a hopeless interval finite, as JSON needs. */
#define WIDEST_LOG_RATIO 20.0

comparison *comparison_add(GArray *list, const char *problem, const char *solver,
                           const char *family, size_t rows, size_t cols) {
    comparison row = {.problem = g_intern_string(problem),
                      .solver = g_intern_string(solver),
                      .family = g_intern_string(family),
                      .rows = rows,
                      .cols = cols,
                      .verdict = CHANGE_UNDECIDED};
    g_array_append_val(list, row);
    return &g_array_index(list, comparison, list->len - 1);
}

static change change_shown(double ratio, double low, double high, double threshold) {
    double limit = 1 + threshold;
    if (low > limit) {
        return CHANGE_SLOWER;
    }
    if (high < 1 && ratio < 1 / limit) {
        return CHANGE_FASTER;
    }
    return high <= limit ? CHANGE_SAME : CHANGE_UNDECIDED;
}

void comparison_rule(comparison *result, estimate log_ratio, double risk, double threshold) {
    interval bounds = estimate_interval(log_ratio, risk);
    result->ratio = exp(log_ratio.value);
    result->low = exp(fmax(bounds.low, log_ratio.value - WIDEST_LOG_RATIO));
    result->high = exp(fmin(bounds.high, log_ratio.value + WIDEST_LOG_RATIO));
    result->verdict = change_shown(result->ratio, result->low, result->high, threshold);
}

const char *change_name(change verdict) {
    static const char *const names[CHANGE_KINDS] = {"same",    "faster", "new",  "undecided",
                                                    "missing", "slower", "wrong"};
    return names[verdict];
}

const char *side_name(side which) {
    return which == OLD ? "OLD" : "NEW";
}

exit_status change_status(change verdict) {
    if (verdict == CHANGE_UNDECIDED) {
        return EXIT_GAVE_UP;
    }
    return verdict < CHANGE_UNDECIDED ? EXIT_FINE : EXIT_FINDING;
}

size_t count_verdicts(const GArray *list, change verdict) {
    size_t count = 0;
    for (size_t i = 0; i < list->len; i++) {
        count += g_array_index(list, comparison, i).verdict == verdict;
    }
    return count;
}

exit_status comparisons_status(const GArray *list) {
    change worst = count_verdicts(list, CHANGE_NEW) == list->len ? CHANGE_UNDECIDED : CHANGE_SAME;
    for (size_t i = 0; i < list->len; i++) {
        worst = MAX(worst, g_array_index(list, comparison, i).verdict);
    }
    return change_status(worst);
}
