/* The steps of a hunt, and the measurements that follow its search. */
#include "bench/worst/search.h"
#include "solvers/base/grid.h"

#include <math.h>

/* When each step ends, as a fraction of the budget. */
typedef struct schedule {
    double climb, mutate, finals, noise, growth;
} schedule;

#define NOISE_ENDS 0.1
#define SURVEY_ENDS 0.38
#define ALL_ENDS 0.95
static const schedule at_full_size = {
    .climb = 0.48, .mutate = 0.74, .finals = 0.86, .growth = ALL_ENDS};
/* Edited cells cannot be scaled up, and the run at full size needs the time. */
static const schedule scaled_down = {.climb = 0.42, .finals = 0.5, .noise = 0.54, .growth = 0.66};

/* An edited grid has no case ID, so it has to win by more than noise could. */
#define MUTANT_MARGIN 1.03

/* A domain's default family is noise, and is uniform unless another has that name. A seed that is
 * stopped at a limit only matters if it is the median. */
static void read_noise(hunt *hunt, grid_size size, double until) {
    const gen_domain *domain = hunt->gauge.task->domain;
    const gen_family *uniform = gen_find_family(domain, "uniform");
    candidate noise =
        candidate_resized(&(candidate){.recipe = hunt->chosen.base}, size.rows, size.cols);
    noise.recipe.family = uniform ? uniform : domain->families[0];
    noise.recipe.density = GEN_UNSET;
    size_t stopped = 0;
    while (noise.reading_count < MOST_READINGS && stopped <= MOST_READINGS / 2 &&
           hunt_has_time(hunt, until)) {
        candidate one = {.recipe = noise.recipe};
        one.recipe.seed += noise.reading_count;
        if (!hunt_read_briefly(hunt, &one)) {
            break;
        }
        noise.seconds[noise.reading_count] = one.seconds[0];
        noise.bytes[noise.reading_count++] = one.bytes[0];
        stopped += one.cut_off;
    }
    noise.cut_off = 2 * stopped > noise.reading_count;
    hunt->noise = noise.reading_count > 0 ? noise : hunt->noise;
}

/* Reads them afresh and by turns: the readings that chose them were the lucky ones. */
static void read_finalists(hunt *hunt, candidate *const *finalists, size_t count, double until) {
    for (size_t round = 0; round < MOST_READINGS; round++) {
        for (size_t i = 0; i < count && hunt_has_time(hunt, until); i++) {
            candidate again = *finalists[i];
            again.reading_count = round == 0 ? 0 : again.reading_count;
            bool read = again.recipe.family &&
                        gauge_read(&hunt->gauge, &again, gauge_time_left(&hunt->gauge, until));
            /* A run that our own deadline stopped early says less than the reading before it. */
            if (read &&
                (!again.cut_off || hunt_cost(hunt, &again) > 2 * hunt_cost(hunt, finalists[i]))) {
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
    bool mutant_wins =
        hunt_cost(hunt, &hunt->mutant) > MUTANT_MARGIN * hunt_cost(hunt, &hunt->leaders[0]);
    hunt->worst = mutant_wins ? hunt->mutant : hunt->leaders[0];
}

/* What was worst at the smaller size need not be so at full size, so it meets the first input that
 * was too long. Returns the former, at full size. */
static candidate return_to_full_size(hunt *hunt) {
    const gen_recipe *full = &hunt->chosen.base;
    candidate grown = candidate_resized(&hunt->leaders[0], full->rows, full->cols);
    read_finalists(hunt, (candidate *[]){&grown, &hunt->too_long}, 2, ALL_ENDS);
    bool grown_wins = grown.cut_off || hunt_cost(hunt, &grown) >= hunt_cost(hunt, &hunt->too_long);
    hunt->worst = grown_wins ? grown : hunt->too_long;
    return grown;
}

void hunt_run(hunt *hunt) {
    grid_size full = {hunt->chosen.base.rows, hunt->chosen.base.cols};
    read_noise(hunt, full, NOISE_ENDS);
    survey_families(hunt, SURVEY_ENDS);
    climb_parameters(hunt, (hunt_was_scaled_down(hunt) ? scaled_down : at_full_size).climb);

    const schedule *ends = hunt_was_scaled_down(hunt) ? &scaled_down : &at_full_size;
    mutate_cells(hunt, ends->mutate);
    hold_finals(hunt, ends->finals);
    if (hunt->noise.cut_off) {
        read_noise(hunt, hunt->search_size, ends->noise);
    }
    hunt->growth = measure_growth(&hunt->gauge, &hunt->leaders[0], full, ends->growth);
    hunt->growth.points[hunt->growth.count++] =
        hunt_was_scaled_down(hunt) ? return_to_full_size(hunt) : hunt->leaders[0];
    status_line_clear(&hunt->gauge.status);
}

void hunt_free(hunt *hunt) {
    gauge_free(&hunt->gauge);
    gb_grid_free(&hunt->mutant_grid);
}

const candidate *hunt_rival_of_noise(const hunt *hunt) {
    const gen_recipe *noise = &hunt->noise.recipe, *full = &hunt->chosen.base;
    return noise->rows == full->rows && noise->cols == full->cols ? &hunt->worst
                                                                  : &hunt->leaders[0];
}

double hunt_ratio_to_noise(const hunt *hunt) {
    double usual = hunt_cost(hunt, &hunt->noise);
    return usual > 0 && !hunt->noise.cut_off ? hunt_cost(hunt, hunt_rival_of_noise(hunt)) / usual
                                             : NAN;
}
