#include "bench/compare/statistics.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum { TRIMMED_PART = 6, FRACTION_TERMS = 400, BISECTIONS = 50 };

static int compare_values(const void *a, const void *b) {
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_values);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

estimate trimmed_mean(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_values);
    size_t cut = count / TRIMMED_PART;
    double least = values[cut], most = values[count - 1 - cut], kept = (double)(count - 2 * cut);
    double sum = 0;
    for (size_t i = cut; i < count - cut; i++) {
        sum += values[i];
    }
    /* The spread is that of the winsorised sample, whose tails are moved in, not dropped. */
    double centre = (sum + (double)cut * (least + most)) / (double)count, squares = 0;
    for (size_t i = 0; i < count; i++) {
        squares += pow(CLAMP(values[i], least, most) - centre, 2);
    }
    return (estimate){sum / kept, sqrt(squares / (kept * (kept - 1))), kept - 1};
}

estimate estimate_difference(estimate a, estimate b) {
    double error = hypot(a.standard_error, b.standard_error);
    double shares = pow(a.standard_error, 4) / a.degrees_of_freedom +
                    pow(b.standard_error, 4) / b.degrees_of_freedom;
    return (estimate){a.value - b.value, error, shares > 0 ? pow(error, 4) / shares : 1};
}

/* The regularised incomplete beta function, by the continued fraction of DLMF 8.17.22. It
 * converges quickly for x below (a + 1) / (a + b + 2). */
static double lower_beta(double a, double b, double x) {
    double tail = 0;
    for (int term = FRACTION_TERMS; term > 0; term--) {
        double m = floor(term / 2.0);
        double top = term % 2 == 0 ? m * (b - m) : -(a + m) * (a + b + m);
        tail = top * x / ((a + term - 1) * (a + term)) / (1 + tail);
    }
    double log_beta = lgamma(a) + lgamma(b) - lgamma(a + b);
    return exp(a * log(x) + b * log1p(-x) - log_beta) / (a * (1 + tail));
}

static double student_tails(double t, double degrees_of_freedom) {
    double a = degrees_of_freedom / 2, b = 0.5;
    double x = degrees_of_freedom / (degrees_of_freedom + t * t);
    return x < (a + 1) / (a + b + 2) ? lower_beta(a, b, x) : 1 - lower_beta(b, a, 1 - x);
}

double student_critical_value(double risk, double degrees_of_freedom) {
    double low = 1e-6, high = 1e12;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = sqrt(low * high);
        *(student_tails(middle, degrees_of_freedom) > risk ? &low : &high) = middle;
    }
    return high;
}

interval estimate_interval(estimate estimate, double risk) {
    double margin =
        student_critical_value(risk, estimate.degrees_of_freedom) * estimate.standard_error;
    return (interval){estimate.value - margin, estimate.value + margin};
}

/* The shares 4/4 - 4/5, 4/5 - 4/6, ... telescope to 1. */
double risk_of_look(double risk, size_t look) {
    return risk * (4 / ((double)look + 4) - 4 / ((double)look + 5));
}
