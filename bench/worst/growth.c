#include "bench/worst/growth.h"

#include <math.h>

enum { HALVINGS = 4, READINGS_A_POINT = 3, POINTS_FITTED = 3 };

/* A point counts when it stands out from the overhead by this fraction of it. */
#define CLEARANCE 0.3

static bool read_point(gauge *gauge, candidate *point, double fraction) {
    while (point->reading_count < READINGS_A_POINT && gauge_time_left(gauge, fraction) > 0) {
        if (!gauge_read(gauge, point, gauge_time_left(gauge, fraction)) || point->cut_off) {
            return false;
        }
    }
    return point->reading_count > 0;
}

static double measure_overhead(gauge *gauge, const candidate *largest, double fraction) {
    const gen_domain *domain = gauge->task->domain;
    for (size_t side = 1; side < largest->recipe.rows >> 1; side *= 2) {
        candidate tiny = candidate_resized(largest, MAX(side, domain->least_rows),
                                           MAX(side, domain->least_cols));
        if (read_point(gauge, &tiny, fraction)) {
            return gauge_cost(gauge, &tiny);
        }
    }
    return 0;
}

growth measure_growth(gauge *gauge, const candidate *largest, double fraction) {
    const gen_domain *domain = gauge->task->domain;
    growth found = {.overhead = measure_overhead(gauge, largest, fraction)};
    size_t last_area = 0;
    for (int halvings = HALVINGS; halvings > 0; halvings--) {
        size_t rows = MAX(largest->recipe.rows >> halvings, MAX(domain->least_rows, 1));
        size_t cols = MAX(largest->recipe.cols >> halvings, MAX(domain->least_cols, 1));
        candidate point = candidate_resized(largest, rows, cols);
        bool between =
            rows * cols > last_area && rows * cols < largest->recipe.rows * largest->recipe.cols;
        if (between && read_point(gauge, &point, fraction)) {
            found.points[found.count++] = point;
            last_area = rows * cols;
        }
    }
    found.points[found.count++] = *largest;
    return found;
}

static double cells_of(const gen_recipe *recipe) {
    return (double)(recipe->rows * recipe->cols);
}

/* The slope, on log axes, from the largest point to one a few steps smaller. */
double growth_exponent(const gauge *gauge, const growth *growth) {
    double cells[POINTS_FITTED], costs[POINTS_FITTED];
    size_t used = 0;
    for (size_t i = growth->count; i-- > 0 && used < POINTS_FITTED;) {
        const candidate *point = &growth->points[i];
        double cost = gauge_cost(gauge, point) - growth->overhead;
        if (!point->cut_off && cost > CLEARANCE * growth->overhead) {
            cells[used] = cells_of(&point->recipe);
            costs[used++] = cost;
        }
    }
    return used < 2 ? NAN : log(costs[0] / costs[used - 1]) / log(cells[0] / cells[used - 1]);
}

double growth_estimate(const gauge *gauge, const growth *growth, const gen_recipe *recipe) {
    for (size_t i = growth->count; i-- > 0;) {
        const candidate *point = &growth->points[i];
        if (!point->cut_off && point->recipe.family == recipe->family) {
            double scale =
                pow(cells_of(recipe) / cells_of(&point->recipe), growth_exponent(gauge, growth));
            return growth->overhead + (gauge_cost(gauge, point) - growth->overhead) * scale;
        }
    }
    return NAN;
}

const char *growth_name(double exponent) {
    static const struct {
        double below;
        const char *name;
    } names[] = {{0.7, "less than linear in the cells"},
                 {1.3, "linear in the cells"},
                 {1.7, "cubic in the side"},
                 {2.4, "quadratic in the cells"},
                 {INFINITY, "worse than quadratic in the cells"}};
    for (size_t i = 0; i < GB_COUNT(names); i++) {
        if (exponent < names[i].below) {
            return names[i].name;
        }
    }
    return "unknown";
}
