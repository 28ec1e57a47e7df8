#include "bench/worst/growth.h"

#include <math.h>

/* A point has at least this share of the known cells; one that is usually fitted, at least that. */
enum { SMALLEST_SHARE = 300, FITTED_SHARE = 20 };
enum { READINGS_A_POINT = 3, POINTS_FITTED = 3, SEEDS_A_POINT = 8 };

/* A point counts when it stands out from the overhead by this fraction of it. */
#define CLEARANCE 0.3
#define STEADY_SECONDS 0.1
/* Trying more seeds may take this part of the time that is left. */
#define SEEDS_SHARE 0.2
/* Another seed has to win by more than noise could. */
#define SEED_MARGIN 1.2

static bool read_point(gauge *gauge, candidate *point, double fraction) {
    /* A long run has little noise, and the larger sizes need the time. */
    while (point->reading_count < READINGS_A_POINT && point->seconds[0] < STEADY_SECONDS &&
           gauge_time_left(gauge, fraction) > 0) {
        candidate again = *point;
        if (!gauge_read(gauge, &again, gauge_time_left(gauge, fraction)) || again.cut_off) {
            break;
        }
        *point = again;
    }
    return point->reading_count > 0;
}

/* The winner's seed was picked for its luck at one size: at another, its lava may not even start.
 * So each size gets the costliest of a few seeds. */
static void choose_seed(gauge *gauge, candidate *point, double fraction) {
    double reserved = (1 - SEEDS_SHARE) * gauge_time_left(gauge, fraction);
    gen_recipe recipe = point->recipe;
    for (size_t i = 0; i < SEEDS_A_POINT && point->seconds[0] < STEADY_SECONDS &&
                       gauge_time_left(gauge, fraction) > reserved;
         i++, recipe.seed++) {
        candidate tried = {.recipe = recipe};
        if (gauge_read(gauge, &tried, gauge_time_left(gauge, fraction)) && !tried.cut_off &&
            gauge_cost(gauge, &tried) > SEED_MARGIN * gauge_cost(gauge, point)) {
            *point = tried;
        }
    }
}

static double measure_overhead(gauge *gauge, const candidate *known, double fraction) {
    const gen_domain *domain = gauge->task->domain;
    for (size_t side = 1; side < known->recipe.rows / 2; side *= 2) {
        candidate tiny =
            candidate_resized(known, MAX(side, domain->least_rows), MAX(side, domain->least_cols));
        if (read_point(gauge, &tiny, fraction)) {
            return gauge_cost(gauge, &tiny);
        }
    }
    return 0;
}

static double cells_of(const gen_recipe *recipe) {
    return (double)(recipe->rows * recipe->cols);
}

growth measure_growth(gauge *gauge, const candidate *known, grid_size full, double fraction) {
    const gen_domain *domain = gauge->task->domain;
    growth found = {.overhead = measure_overhead(gauge, known, fraction)};
    double last_cells = 0;
    for (int halvings = MOST_GROWTH_POINTS - 2; halvings > 0; halvings--) {
        candidate point =
            candidate_resized(known, MAX(full.rows >> halvings, MAX(domain->least_rows, 1)),
                              MAX(full.cols >> halvings, MAX(domain->least_cols, 1)));
        double cells = cells_of(&point.recipe);
        if (cells <= last_cells || cells * SMALLEST_SHARE < cells_of(&known->recipe) ||
            cells >= (double)(full.rows * full.cols)) {
            continue;
        }
        last_cells = cells;
        if (cells == cells_of(&known->recipe)) {
            found.points[found.count++] = *known;
            continue;
        }
        if (cells * FITTED_SHARE > cells_of(&known->recipe)) {
            choose_seed(gauge, &point, fraction);
        }
        if (read_point(gauge, &point, fraction)) {
            found.points[found.count++] = point;
        }
    }
    return found;
}

/* The slope, on log axes, from the largest point to one a few steps smaller. */
double growth_exponent(const gauge *gauge, const growth *growth) {
    double cells[POINTS_FITTED], costs[POINTS_FITTED];
    double resolution = gauge->for_memory ? RESOLUTION_BYTES : 0;
    size_t used = 0;
    for (size_t i = growth->count; i-- > 0 && used < POINTS_FITTED;) {
        const candidate *point = &growth->points[i];
        double cost = gauge_cost(gauge, point) - growth->overhead;
        if (!point->cut_off && cost > fmax(CLEARANCE * growth->overhead, resolution)) {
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
