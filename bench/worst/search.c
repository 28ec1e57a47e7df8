#include "bench/worst/search.h"

#include "bench/worst/mutate.h"
#include "solvers/base/grid.h"

#include <stdlib.h>

/* A run may take this fraction of the budget before the search moves to a smaller size. */
#define LONGEST_SEARCH_RUN 0.025

enum { SMALLEST_SEARCH_SIDE = 4 };

bool hunt_read_briefly(hunt *hunt, candidate *subject) {
    return gauge_read(&hunt->gauge, subject, LONGEST_SEARCH_RUN * hunt->gauge.budget);
}

/* A win is confirmed by a second reading, so that one slow moment does not make a leader. */
static bool beats(hunt *hunt, candidate *challenger, const candidate *holder) {
    if (hunt_cost(hunt, challenger) <= hunt_cost(hunt, holder)) {
        return false;
    }
    return challenger->cut_off || holder->reading_count == 0 ||
           (hunt_read_briefly(hunt, challenger) &&
            hunt_cost(hunt, challenger) > hunt_cost(hunt, holder));
}

static int costlier_first(const void *a, const void *b, void *context) {
    double first = hunt_cost(context, a), second = hunt_cost(context, b);
    return (first < second) - (first > second);
}

void rank_leaders(hunt *hunt, size_t count) {
    qsort_r(hunt->leaders, count, sizeof(candidate), costlier_first, hunt);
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
static void challenge(hunt *hunt, candidate *leader, candidate challenger, double until) {
    bool read = hunt_read_briefly(hunt, &challenger);
    while (read && challenger.cut_off && hunt_has_time(hunt, until) &&
           scale_down(hunt, &challenger)) {
        challenger = at_search_size(hunt, &challenger);
        read = hunt_read_briefly(hunt, &challenger);
    }
    if (read && beats(hunt, &challenger, leader)) {
        *leader = challenger;
    }
}

static void enter_families(hunt *hunt) {
    const selection *chosen = &hunt->chosen;
    hunt->random = gen_stream(chosen->base.seed, 0);
    hunt->search_size = (grid_size){chosen->base.rows, chosen->base.cols};
    for (size_t i = 0; i < chosen->family_count; i++) {
        hunt->leaders[i].recipe = chosen->base;
        hunt->leaders[i].recipe.family = chosen->families[i];
    }
}

void survey_families(hunt *hunt, double until) {
    enter_families(hunt);
    const selection *chosen = &hunt->chosen;
    for (int orientation = 0; orientation < GEN_ORIENTATIONS; orientation++) {
        for (size_t i = 0; i < chosen->family_count && hunt_has_time(hunt, until); i++) {
            candidate *leader = &hunt->leaders[i];
            candidate challenger = at_search_size(hunt, leader);
            bool turns =
                leader->recipe.family->uses_orientation && chosen->base.orientation == GEN_UNSET;
            if (leader->reading_count == 0 && orientation > 0) {
                challenge(hunt, leader, challenger, until);
                challenger = at_search_size(hunt, leader);
            }
            if (turns) {
                challenger.recipe.orientation = orientation;
            } else if (orientation > 0) {
                mutate_recipe(hunt->gauge.task->domain, &chosen->base, &challenger.recipe,
                              &hunt->random);
            }
            challenge(hunt, leader, challenger, until);
        }
    }
}

void climb_parameters(hunt *hunt, double until) {
    size_t count = hunt->chosen.family_count;
    while (hunt_has_time(hunt, until)) {
        rank_leaders(hunt, count);
        size_t among = gen_between(&hunt->random, 1, gen_between(&hunt->random, 1, count));
        candidate *leader = &hunt->leaders[gen_below(&hunt->random, among)];
        candidate challenger = at_search_size(hunt, leader);
        mutate_recipe(hunt->gauge.task->domain, &hunt->chosen.base, &challenger.recipe,
                      &hunt->random);
        challenge(hunt, leader, challenger, until);
    }
    rank_leaders(hunt, count);
}

void mutate_cells(hunt *hunt, double until) {
    gauge *gauge = &hunt->gauge;
    candidate best = hunt->leaders[0];
    gb_grid edited = {0};
    while (hunt_has_time(hunt, until) && !best.cut_off && gauge_build(gauge, &best)) {
        candidate challenger = {.recipe = best.recipe, .edits = best.edits + 1, .edited = &edited};
        if (gb_grid_copy(&edited, &gauge->input) != GB_OK) {
            fail("out of memory for an input");
        }
        if (mutate_grid(gauge->task->domain, &edited, &hunt->random) &&
            hunt_read_briefly(hunt, &challenger) && beats(hunt, &challenger, &best)) {
            gb_grid loser = hunt->mutant_grid;
            hunt->mutant_grid = edited;
            edited = loser;
            challenger.edited = &hunt->mutant_grid;
            hunt->mutant = best = challenger;
        }
    }
    gb_grid_free(&edited);
}
