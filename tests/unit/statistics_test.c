/* The expected values are those of SciPy 1.10.1, from the calls in the comments. */
#include "bench/compare/paired_test.h"
#include "tests/support/unit.h"

#include <math.h>

#define assert_close(actual, expected) assert_true(fabs((actual) / (expected)-1) < 1e-7)

static double first[] = {10.2, 9.8, 10.1, 14.9, 10.4,  9.9,  10.0,
                         10.3, 7.5, 10.6, 9.7,  10.15, 10.05};
static double second[] = {11.0, 11.4, 10.7, 11.9, 25.0, 11.2, 10.9};

/* stats.t.isf(risk / 2, degrees) */
TEST(critical_values_match_scipy) {
    const struct {
        double risk, degrees, value;
    } cases[] = {
        {0.05, 1, 12.706204736432102},   {0.05, 4, 2.7764451051977996},
        {0.5, 2, 0.8164965809277266},    {0.01, 9, 3.24983554401537},
        {1e-4, 3.7, 17.864438432176737}, {1e-6, 20, 6.927031381479635},
        {1e-5, 1000, 4.439926468837396}, {0.05, 100000, 1.9599877075346097},
    };
    for (size_t i = 0; i < GB_COUNT(cases); i++) {
        assert_close(student_critical_value(cases[i].risk, cases[i].degrees), cases[i].value);
    }
}

/* stats.ttest_1samp(values, 0).confidence_interval(0.99) */
TEST(five_values_give_students_interval) {
    double values[] = {10.2, 9.8, 10.1, 14.9, 10.4};
    interval bounds = estimate_interval(trimmed_mean(values, GB_COUNT(values)), 0.01);
    assert_close(bounds.low, 6.660548542678932);
    assert_close(bounds.high, 15.499451457321069);
}

/* stats.trim_mean(first, 1 / 6), and stats.ttest_ind(first, second, equal_var=False, trim=1 / 6) */
TEST(trimmed_difference_is_yuens_test) {
    estimate mean = trimmed_mean(first, GB_COUNT(first));
    estimate difference = estimate_difference(mean, trimmed_mean(second, GB_COUNT(second)));
    assert_close(mean.value, 10.1);
    assert_close(difference.value / difference.standard_error, -4.57973972621058);
    assert_close(student_critical_value(0.005195911995399035, difference.degrees_of_freedom),
                 4.57973972621058);
}

TEST(looks_never_spend_more_than_the_risk) {
    double spent = 0;
    for (size_t look = 0; look < 10000; look++) {
        spent += risk_of_look(0.05, look);
    }
    assert_true(spent < 0.05 && spent > 0.0499);
}

/* A few percent of jitter, and now and then an interruption. */
static double noisy(GRand *random) {
    return g_rand_double_range(random, 1, 1.08) * (g_rand_int_range(random, 0, 12) == 0 ? 1.7 : 1);
}

static comparison simulate(GRand *random, double cpu_ratio, double sleep) {
    paired_test test = paired_test_new(0.05, GATE_RISK);
    comparison result = {.verdict = CHANGE_UNDECIDED};
    bool settled = false;
    for (int i = 0; !settled && i < 200; i++) {
        double old = noisy(random), new = cpu_ratio *noisy(random);
        settled = paired_test_add(&test, (timed_pair){{old, new}, {old, new + sleep}}, &result);
    }
    if (!settled) {
        paired_test_conclude(&test, &result);
    }
    paired_test_free(&test);
    return result;
}

static int count_in_100(double cpu_ratio, double sleep, change verdict) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int count = 0;
    for (int run = 0; run < 100; run++) {
        count += simulate(random, cpu_ratio, sleep).verdict == verdict;
    }
    return count;
}

TEST(the_sequential_test_tells_changes_from_noise) {
    assert_int_equal(count_in_100(1, 0, CHANGE_SLOWER), 0);
    assert_in_range(count_in_100(1, 0, CHANGE_SAME), 98, 100);
    assert_in_range(count_in_100(1.1, 0, CHANGE_SLOWER), 98, 100);
    assert_in_range(count_in_100(0.8, 0, CHANGE_FASTER), 98, 100);
    assert_in_range(count_in_100(1, 0.15, CHANGE_SLOWER), 98, 100);
}

/* At the threshold itself, every look is a fresh chance to be wrong. */
TEST(repeated_looks_keep_to_the_risk) {
    assert_in_range(count_in_100(1.05, 0, CHANGE_UNDECIDED), 95, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(critical_values_match_scipy),
        cmocka_unit_test(five_values_give_students_interval),
        cmocka_unit_test(trimmed_difference_is_yuens_test),
        cmocka_unit_test(looks_never_spend_more_than_the_risk),
        cmocka_unit_test(the_sequential_test_tells_changes_from_noise),
        cmocka_unit_test(repeated_looks_keep_to_the_risk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
