/* Robust estimates and their intervals. It knows nothing of what was measured. */
#pragma once

#include <stddef.h>

enum { FEWEST_SAMPLES = 5 };

typedef struct estimate {
    double value, standard_error, degrees_of_freedom;
} estimate;

typedef struct interval {
    double low, high;
} interval;

/* The mean without the lowest and the highest sixth, with the standard error of Tukey and
 * McLaughlin (1963). Takes at least two values, and sorts them. */
estimate trimmed_mean(double *values, size_t count);

/* a - b for independent estimates, with Welch's degrees of freedom. */
estimate estimate_difference(estimate a, estimate b);

/* Misses the true value with probability `risk`. */
interval estimate_interval(estimate estimate, double risk);

/* The value that Student's t exceeds, in either direction, with probability `risk`. */
double student_critical_value(double risk, double degrees_of_freedom);

/* The part of `risk` to spend on look number `look`, from 0. All the parts add up to `risk`, so
 * the intervals hold together however often they are looked at. */
double risk_of_look(double risk, size_t look);

/* Takes at least one value, and sorts them. */
double median(double *values, size_t count);
