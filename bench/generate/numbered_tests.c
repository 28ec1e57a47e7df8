#include "bench/generate/numbered_tests.h"

#include "bench/core/files.h"
#include "bench/core/selection.h"
#include "bench/core/trial.h"
#include "bench/generate/case.h"
#include "gen/random.h"
#include "solvers/base/grid.h"

#include <math.h>
#include <stdatomic.h>
#include <stdio.h>

#define FULL_SIZE_SHARE 0.25
#define SMALLEST_SIDE 2.0

enum { SEEDS_A_FAMILY = 4, MOST_DECLINED = 100 };

typedef struct plan {
    const task *task;
    const options *options;
    selection chosen;
    size_t count;
} plan;

static char *test_path(const plan *plan, size_t index, const char *extension) {
    g_autofree char *name = g_strdup_printf("%zu.%s", index + 1, extension);
    return g_build_filename(plan->options->out, name, NULL);
}

static void refuse_existing_files(const plan *plan) {
    for (size_t i = 0; i < 2 * plan->count; i++) {
        g_autofree char *path = test_path(plan, i / 2, i % 2 ? "ans" : "in");
        if (g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)) {
            fail("%s exists, and tests are never overwritten; choose another --out", path);
        }
    }
}

/* Like families stand together in a table, so a small set strides through it. The last test gets
 * the second family, the extreme case that follows the default. */
static const gen_family *choose_family(const plan *plan, size_t index) {
    size_t count = plan->chosen.family_count;
    if (plan->chosen.families_given) {
        return plan->chosen.families[index % count];
    }
    size_t stride = count % 5 ? 5 : count % 7 ? 7 : 11;
    return plan->chosen.families[(1 + (plan->count - 1 - index) * stride) % count];
}

/* Sides grow by a steady factor, and the last tests have the full size. */
static void choose_size(const plan *plan, size_t index, gen_random *random, gen_recipe *recipe) {
    const size_list *given = &plan->options->sizes;
    if (given->count > 0) {
        grid_size size = given->sizes[index * given->count / plan->count];
        recipe->rows = size.rows;
        recipe->cols = size.cols;
        return;
    }
    double progress = plan->count > 1 ? (double)index / (double)(plan->count - 1) : 1;
    double growth = fmin(1, progress / (1 - FULL_SIZE_SHARE));
    double full = (double)plan->task->policy.program_side;
    size_t sides[2];
    sides[0] = sides[1] = (size_t)lround(SMALLEST_SIDE * pow(full / SMALLEST_SIDE, growth));
    if (growth < 1 && !plan->task->domain->square_text) {
        size_t shorter = gen_below(random, 2);
        sides[shorter] = gen_between(random, 1, MAX(1, sides[shorter]));
    }
    set_stated_size(plan->task->domain, recipe, sides[0], sides[1]);
}

static gen_recipe choose_recipe(const plan *plan, size_t index) {
    gen_recipe recipe = plan->chosen.base;
    gen_random random = gen_stream(recipe.seed, index);
    recipe.family = choose_family(plan, index);
    bool enumerates = recipe.family == gen_exhaustive_family(plan->task->domain);
    recipe.seed = enumerates ? recipe.seed + index : gen_below(&random, UINT32_MAX);
    if (!plan->chosen.families_given && recipe.orientation == GEN_UNSET) {
        recipe.orientation = (int)gen_below(&random, GEN_ORIENTATIONS);
    }
    choose_size(plan, index, &random, &recipe);
    return recipe;
}

static bool resize(const gen_domain *domain, gen_recipe *recipe, size_t rows, size_t cols) {
    size_t area = recipe->rows * recipe->cols;
    set_stated_size(domain, recipe, rows, cols);
    return recipe->rows * recipe->cols != area;
}

static bool is_too_hard(const task *task, const gb_grid *grid, const outcome *answer) {
    const task_policy *policy = &task->policy;
    return answer->verdict == VERDICT_SKIPPED ||
           (answer->verdict == VERDICT_ACCEPTED && policy->suits_plain_program &&
            !policy->suits_plain_program(grid, answer->answer));
}

/* A size of our own choosing gives way: up until it is valid, and down until it is answered.
 * An input that the reference declines gives way to the next seed's, and then to noise. */
static const outcome *settle_case(const plan *plan, trial *trial, gen_recipe *recipe,
                                  gb_grid *grid) {
    const gen_domain *domain = plan->task->domain;
    bool fixed = plan->options->sizes.count > 0;
    for (int declined = 0;;) {
        if (!build_case(domain, recipe, true, grid)) {
            if (!fixed && resize(domain, recipe, recipe->rows + 1, recipe->cols + 1)) {
                continue;
            }
            build_for_text_or_fail(domain, recipe, grid);
        }
        const outcome *answer = trial_load(trial, grid);
        if (trial_was_declined(trial) && ++declined < MOST_DECLINED) {
            recipe->seed++;
            if (declined == SEEDS_A_FAMILY && !plan->chosen.families_given) {
                recipe->family = domain->families[0];
            }
        } else if (fixed || !is_too_hard(plan->task, grid, answer) ||
                   !resize(domain, recipe, recipe->rows * 3 / 4, recipe->cols * 3 / 4)) {
            return answer;
        }
    }
}

/* The answer goes first, so that an interrupt leaves no input without one. */
static void save_test(const plan *plan, size_t index, trial *trial, const outcome *answer) {
    g_autofree char *answer_path = test_path(plan, index, "ans");
    g_autofree char *input_path = test_path(plan, index, "in");
    gb_text text = {0};
    trial_write_output(trial, answer, &text);
    if (text.failed) {
        fail("out of memory for %s", answer_path);
    }
    write_file(answer_path, gb_text_span(&text));
    write_file(input_path, trial_input_text(trial));
    gb_text_free(&text);
}

/* `recipe` is left with no family unless the test is written. */
static verdict make_test(const plan *plan, size_t index, trial *trial, gen_recipe *recipe) {
    gb_grid grid = {0};
    *recipe = choose_recipe(plan, index);
    const outcome *answer = settle_case(plan, trial, recipe, &grid);
    if (answer->verdict == VERDICT_ACCEPTED) {
        save_test(plan, index, trial, answer);
    } else {
        char id[GEN_ID_SIZE];
        gen_write_id(plan->task->domain, recipe, id);
        note("test %zu (%s) is not written: %s", index + 1, id, answer->reason.text);
        recipe->family = NULL;
    }
    gb_grid_free(&grid);
    return answer->verdict;
}

static trial *start_trial(const plan *plan) {
    static const double seconds_on_own_size = 0.02; /* a smaller board will do as well */
    const optional_seconds *limit = &plan->options->time_limit;
    trial *made = trial_new(plan->task);
    if (limit->given) {
        trial_set_search_budget(made, limit->value > 0 ? limit->value : G_MAXINT);
    } else if (plan->options->sizes.count == 0) {
        trial_set_search_budget(made, seconds_on_own_size);
    }
    return made;
}

/* Returns false if the reference failed, after which no more tests are begun. */
static bool make_tests(const plan *plan, gen_recipe *recipes) {
    atomic_bool sound = true;
#pragma omp parallel num_threads((int)MIN((size_t)plan->options->jobs, plan->count))
    {
        trial *trial = start_trial(plan);
#pragma omp for schedule(dynamic)
        for (size_t i = 0; i < plan->count; i++) {
            if (sound && make_test(plan, i, trial, &recipes[i]) == VERDICT_HARNESS_ERROR) {
                sound = false;
            }
        }
        trial_free(trial);
    }
    return sound;
}

static size_t print_ids(const plan *plan, const gen_recipe *recipes) {
    size_t written = 0;
    for (size_t i = 0; i < plan->count; i++) {
        if (recipes[i].family) {
            char id[GEN_ID_SIZE];
            gen_write_id(plan->task->domain, &recipes[i], id);
            printf("%zu.in\t%s\n", i + 1, id);
            written++;
        }
    }
    return written;
}

exit_status write_numbered_tests(const task *task, const options *options) {
    const plan plan = {task, options, select_cases(task->domain, options), options->count.value};
    refuse_existing_files(&plan);
    make_folder(options->out);
    g_autofree gen_recipe *recipes = g_new0(gen_recipe, plan.count);
    bool sound = make_tests(&plan, recipes);
    size_t written = print_ids(&plan, recipes);
    bool gave_up = sound && written < plan.count;
    note("wrote %zu of %zu tests to %s%s", written, plan.count, options->out,
         gave_up ? "; for the rest, lower --size or raise --time-limit" : "");
    return !sound ? EXIT_TROUBLE : gave_up ? EXIT_GAVE_UP : EXIT_FINE;
}
