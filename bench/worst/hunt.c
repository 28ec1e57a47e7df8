#include "bench/worst/hunt.h"

#include "bench/worst/mutate.h"
#include "solvers/base/grid.h"

#include <math.h>

/* When each step ends, as a fraction of the budget. */
typedef struct schedule {
    double climb, mutate, finals, growth;
} schedule;

#define NOISE_ENDS 0.12
#define SURVEY_ENDS 0.4
#define ALL_ENDS 0.95
static const schedule at_full_size = {
    .climb = 0.48, .mutate = 0.72, .finals = 0.86, .growth = ALL_ENDS};
/* Edited cells cannot be scaled up, and the runs at full size need the time. */
static const schedule scaled_down = {.climb = 0.44, .finals = 0.52, .growth = 0.6};

/* A run may take this fraction of the budget before the search moves to a smaller size. */
#define LONGEST_SEARCH_RUN 0.025
/* An edited grid has no case ID, so it has to win by more than noise could. */
#define MUTANT_MARGIN 1.03

enum { SMALLEST_SEARCH_SIDE = 4 };

static double cost(const hunt *hunt, const candidate *subject) {
    return gauge_cost(&hunt->gauge, subject);
}

static bool has_time(const hunt *hunt, double fraction) {
    return gauge_time_left(&hunt->gauge, fraction) > 0;
}

static bool read_briefly(hunt *hunt, candidate *subject) {
    return gauge_read(&hunt->gauge, subject, LONGEST_SEARCH_RUN * hunt->gauge.budget);
}

/* A win is confirmed by a second reading, so that one slow moment does not make a leader. */
static bool beats(hunt *hunt, candidate *challenger, const candidate *holder) {
    if (cost(hunt, challenger) <= cost(hunt, holder)) {
        return false;
    }
    return challenger->cut_off || holder->reading_count == 0 ||
           (read_briefly(hunt, challenger) && cost(hunt, challenger) > cost(hunt, holder));
}

static int costlier_first(const void *a, const void *b, void *context) {
    double first = cost(context, a), second = cost(context, b);
    return (first < second) - (first > second);
}

static void rank_leaders(hunt *hunt, size_t count) {
    g_qsort_with_data(hunt->leaders, (int)count, sizeof(candidate), costlier_first, hunt);
}

static candidate at_search_size(const hunt *hunt, const candidate *original) {
    return candidate_resized(original, hunt->search_size.rows, hunt->search_size.cols);
}

/* Halves the search's size. The leaders keep their recipes, to be read again. */
static bool scale_down(hunt *hunt, const candidate *too_long) {
    const gen_domain *domain = hunt->gauge.task->domain;
    grid_size was = hunt->search_size;
    grid_size now = {
        MIN(was.rows, MAX(was.rows / 2, MAX(domain->least_rows, SMALLEST_SEARCH_SIDE))),
        MIN(was.cols, MAX(was.cols / 2, MAX(domain->least_cols, SMALLEST_SEARCH_SIDE)))};
    if (now.rows == was.rows && now.cols == was.cols) {
        return false;
    }
    if (!hunt_was_scaled_down(hunt)) {
        hunt->too_long = *too_long;
    }
    hunt->search_size = now;
    for (size_t i = 0; i < hunt->chosen.family_count; i++) {
        hunt->leaders[i] = at_search_size(hunt, &hunt->leaders[i]);
    }
    return true;
}

/* Tries a recipe for the place of its family's leader. */
static void challenge(hunt *hunt, candidate *leader, candidate challenger) {
    bool read = read_briefly(hunt, &challenger);
    while (read && challenger.cut_off && has_time(hunt, SURVEY_ENDS) &&
           scale_down(hunt, &challenger)) {
        challenger = at_search_size(hunt, &challenger);
        read = read_briefly(hunt, &challenger);
    }
    if (read && beats(hunt, &challenger, leader)) {
        *leader = challenger;
    }
}

/* A domain's default family is noise, and is uniform unless another has that name. */
static void read_noise(hunt *hunt) {
    const gen_domain *domain = hunt->gauge.task->domain;
    const gen_family *uniform = gen_find_family(domain, "uniform");
    hunt->noise.recipe = hunt->chosen.base;
    hunt->noise.recipe.family = uniform ? uniform : domain->families[0];
    hunt->noise.recipe.density = GEN_UNSET;
    for (size_t i = 0; i < MOST_READINGS && has_time(hunt, NOISE_ENDS); i++) {
        candidate next = hunt->noise;
        next.recipe.seed += i;
        double seconds =
            i == 0 ? NOISE_ENDS * hunt->gauge.budget : gauge_time_left(&hunt->gauge, NOISE_ENDS);
        if (!gauge_read(&hunt->gauge, &next, seconds) || (next.cut_off && i > 0)) {
            return;
        }
        next.recipe = hunt->noise.recipe;
        hunt->noise = next;
    }
}

/* Every family once, then each in its next orientation, and so on. */
static void survey_families(hunt *hunt) {
    const selection *chosen = &hunt->chosen;
    for (int orientation = 0; orientation < GEN_ORIENTATIONS; orientation++) {
        for (size_t i = 0; i < chosen->family_count && has_time(hunt, SURVEY_ENDS); i++) {
            candidate *leader = &hunt->leaders[i];
            candidate challenger = at_search_size(hunt, leader);
            bool turns =
                leader->recipe.family->uses_orientation && chosen->base.orientation == GEN_UNSET;
            if (leader->reading_count == 0 && orientation > 0) {
                challenge(hunt, leader, challenger);
                challenger = at_search_size(hunt, leader);
            }
            if (turns) {
                challenger.recipe.orientation = orientation;
            } else if (orientation > 0) {
                mutate_recipe(hunt->gauge.task->domain, &chosen->base, &challenger.recipe,
                              &hunt->random);
            }
            challenge(hunt, leader, challenger);
        }
    }
}

/* Varies the leaders' parameters, most often the costliest's. */
static void climb_parameters(hunt *hunt, double until) {
    size_t count = hunt->chosen.family_count;
    while (has_time(hunt, until)) {
        rank_leaders(hunt, count);
        size_t among = gen_between(&hunt->random, 1, gen_between(&hunt->random, 1, count));
        candidate *leader = &hunt->leaders[gen_below(&hunt->random, among)];
        candidate challenger = at_search_size(hunt, leader);
        mutate_recipe(hunt->gauge.task->domain, &hunt->chosen.base, &challenger.recipe,
                      &hunt->random);
        challenge(hunt, leader, challenger);
    }
    rank_leaders(hunt, count);
}

static void mutate_cells(hunt *hunt, double until) {
    gauge *gauge = &hunt->gauge;
    candidate best = hunt->leaders[0];
    gb_grid edited = {0};
    while (has_time(hunt, until) && !best.cut_off && gauge_build(gauge, &best)) {
        candidate challenger = {.recipe = best.recipe, .edits = best.edits + 1, .edited = &edited};
        if (gb_grid_copy(&edited, &gauge->input) != GB_OK) {
            fail("out of memory for an input");
        }
        if (mutate_grid(gauge->task->domain, &edited, &hunt->random) &&
            read_briefly(hunt, &challenger) && beats(hunt, &challenger, &best)) {
            gb_grid loser = hunt->mutant_grid;
            hunt->mutant_grid = edited;
            edited = loser;
            challenger.edited = &hunt->mutant_grid;
            hunt->mutant = best = challenger;
        }
    }
    gb_grid_free(&edited);
}

/* Reads them afresh and by turns: the readings that chose them were the lucky ones. */
static void read_finalists(hunt *hunt, candidate *const *finalists, size_t count, double until) {
    for (size_t round = 0; round < MOST_READINGS; round++) {
        for (size_t i = 0; i < count && has_time(hunt, until); i++) {
            candidate again = *finalists[i];
            again.reading_count = round == 0 ? 0 : again.reading_count;
            bool read = again.recipe.family &&
                        gauge_read(&hunt->gauge, &again, gauge_time_left(&hunt->gauge, until));
            /* A run that our own deadline stopped early says less than the reading before it. */
            if (read && (!again.cut_off || cost(hunt, &again) > cost(hunt, finalists[i]))) {
                *finalists[i] = again;
            }
            if (read && again.cut_off) {
                return;
            }
        }
    }
}

static void hold_finals(hunt *hunt, double until) {
    size_t count = MIN(hunt->chosen.family_count, FAMILY_FINALISTS);
    candidate *finalists[FAMILY_FINALISTS + 1] = {&hunt->mutant};
    for (size_t i = 0; i < count; i++) {
        finalists[i + 1] = &hunt->leaders[i];
    }
    read_finalists(hunt, finalists, count + 1, until);
    rank_leaders(hunt, count);
    bool mutant_wins = cost(hunt, &hunt->mutant) > MUTANT_MARGIN * cost(hunt, &hunt->leaders[0]);
    hunt->worst = mutant_wins ? hunt->mutant : hunt->leaders[0];
}

/* What was worst at the smaller size need not be so at full size, so it meets the first input that
 * was too long. */
static void return_to_full_size(hunt *hunt) {
    const gen_recipe *full = &hunt->chosen.base;
    candidate grown = candidate_resized(&hunt->leaders[0], full->rows, full->cols);
    read_finalists(hunt, (candidate *[]){&grown, &hunt->too_long}, 2, ALL_ENDS);
    bool grown_wins = grown.cut_off || cost(hunt, &grown) >= cost(hunt, &hunt->too_long);
    hunt->worst = grown_wins ? grown : hunt->too_long;
    if (grown.reading_count > 0) {
        hunt->growth.points[hunt->growth.count++] = grown;
    }
}

static void enter_families(hunt *hunt) {
    const selection *chosen = &hunt->chosen;
    hunt->search_size = (grid_size){chosen->base.rows, chosen->base.cols};
    for (size_t i = 0; i < chosen->family_count; i++) {
        hunt->leaders[i].recipe = chosen->base;
        hunt->leaders[i].recipe.family = chosen->families[i];
    }
}

void hunt_run(hunt *hunt) {
    hunt->random = gen_stream(hunt->chosen.base.seed, 0);
    enter_families(hunt);
    read_noise(hunt);
    survey_families(hunt);
    climb_parameters(hunt, (hunt_was_scaled_down(hunt) ? scaled_down : at_full_size).climb);

    const schedule *ends = hunt_was_scaled_down(hunt) ? &scaled_down : &at_full_size;
    mutate_cells(hunt, ends->mutate);
    hold_finals(hunt, ends->finals);
    hunt->growth = measure_growth(&hunt->gauge, &hunt->leaders[0], ends->growth);
    if (hunt_was_scaled_down(hunt)) {
        return_to_full_size(hunt);
    }
    status_line_clear(&hunt->gauge.status);
}

void hunt_free(hunt *hunt) {
    gauge_free(&hunt->gauge);
    gb_grid_free(&hunt->mutant_grid);
}

double hunt_ratio_to_noise(const hunt *hunt) {
    double usual = cost(hunt, &hunt->noise);
    return usual > 0 && !hunt->noise.cut_off ? cost(hunt, &hunt->worst) / usual : NAN;
}
