#include "bench/timing/workload.h"

#include "bench/core/cases.h"
#include "bench/core/selection.h"
#include "bench/core/trial.h"
#include "bench/timing/suite.h"
#include "solvers/base/grid.h"

#include <string.h>

enum {
    USUAL_INPUTS = 8,
    FEW_INPUTS = 3,            /* where each costs much to make and to check */
    LARGE_AREA = 1 << 19,      /* cells */
    UNLEARNABLE_AREA = 1 << 16 /* cells in all, beyond what a branch predictor holds */
};

typedef struct planner {
    const task *task;
    const options *options;
    const timing_suite *suite;
    selection chosen;
    bool for_programs;
    GArray *loads;
} planner;

static gen_recipe recipe_of_input(const workload *load, size_t input) {
    gen_recipe recipe = load->recipe;
    recipe.seed += input;
    return recipe;
}

void workload_case_id(const task *task, const workload *load, size_t input, char id[GEN_ID_SIZE]) {
    gen_recipe recipe = recipe_of_input(load, input);
    gen_write_id(task->domain, &recipe, id);
}

bool workload_build(const task *task, workload *load) {
    workload_release(load);
    load->inputs = g_new0(gb_grid, load->input_count);
    load->answers = g_new0(GBytes *, load->input_count);
    bool built = true;
    for (size_t i = 0; built && i < load->input_count; i++) {
        gen_recipe recipe = recipe_of_input(load, i);
        built = build_case(task->domain, &recipe, load->as_text, &load->inputs[i]);
    }
    return built;
}

void workload_release(workload *load) {
    for (size_t i = 0; load->inputs && i < load->input_count; i++) {
        gb_grid_free(&load->inputs[i]);
        g_clear_pointer(&load->answers[i], g_bytes_unref);
    }
    g_clear_pointer(&load->inputs, g_free);
    g_clear_pointer(&load->answers, g_free);
}

static void release_element(void *load) {
    workload_release(load);
}

static size_t count_inputs(const planner *plan, size_t area) {
    if (plan->for_programs || area >= LARGE_AREA) {
        return FEW_INPUTS;
    }
    size_t unlearnable = MIN(UNLEARNABLE_AREA / MAX(area, 1), plan->suite->most_inputs);
    return MAX(unlearnable, USUAL_INPUTS);
}

static workload plain_workload(const planner *plan, const gen_family *family, grid_size size) {
    const solver *reference = plan->task->reference;
    workload load = {.name = family->name,
                     .recipe = plan->chosen.base,
                     .as_text = plan->for_programs || (reference && reference->program),
                     .input_count = count_inputs(plan, size.rows * size.cols)};
    load.recipe.family = family;
    load.recipe.rows = size.rows;
    load.recipe.cols = size.cols;
    return load;
}

static void add(planner *plan, workload load) {
    for (size_t i = 0; i < plan->loads->len; i++) {
        const workload *other = &g_array_index(plan->loads, workload, i);
        if (strcmp(other->name, load.name) == 0 && other->recipe.rows == load.recipe.rows &&
            other->recipe.cols == load.recipe.cols) {
            return;
        }
    }
    g_array_append_val(plan->loads, load);
}

static bool suits_programs(const task *task, workload *load) {
    if (!task->policy.suits_plain_program) {
        return true;
    }
    trial *trial = trial_new(task);
    bool suits = workload_build(task, load);
    for (size_t i = 0; suits && i < load->input_count; i++) {
        const outcome *right = trial_load(trial, &load->inputs[i]);
        suits = right->verdict == VERDICT_ACCEPTED &&
                task->policy.suits_plain_program(&load->inputs[i], right->answer);
    }
    trial_free(trial);
    workload_release(load);
    return suits;
}

static void add_for_programs(planner *plan, const gen_family *family) {
    for (size_t side = plan->task->policy.program_side; side > 0; side = side * 3 / 4) {
        workload load =
            plain_workload(plan, family, size_within_statement(plan->task->domain, side));
        if (suits_programs(plan->task, &load)) {
            add(plan, load);
            return;
        }
    }
}

static void add_row(planner *plan, const suite_row *row, const char *series) {
    const gen_family *family = gen_find_family(plan->task->domain, row->family);
    workload load = plain_workload(plan, family, (grid_size){row->side, row->side});
    load.series = series;
    load.input_count = row->inputs ? row->inputs : load.input_count;
    add(plan, load);
}

static void add_from_suite(planner *plan, const gen_family *family, bool wanted) {
    const timing_suite *suite = plan->suite;
    size_t before = plan->loads->len;
    for (const suite_row *row = suite->rows; row && row->family; row++) {
        if (strcmp(row->family, family->name) == 0) {
            add_row(plan, row, NULL);
        }
    }
    bool named_without_row = plan->chosen.families_given && plan->loads->len == before;
    if (suite->rows ? named_without_row : wanted) {
        size_t side = suite->side ? suite->side : SIZE_MAX;
        add(plan, plain_workload(plan, family, size_within_statement(plan->task->domain, side)));
    }
}

static void add_family(planner *plan, const gen_family *family) {
    const size_list *sizes = &plan->options->sizes;
    bool wanted = family->timed || plan->chosen.families_given;
    if (sizes->count == 0 && !plan->for_programs) {
        add_from_suite(plan, family, wanted);
    } else if (wanted && sizes->count == 0) {
        add_for_programs(plan, family);
    }
    for (size_t i = 0; wanted && i < sizes->count; i++) {
        add(plan, plain_workload(plan, family, sizes->sizes[i]));
    }
}

static planner start_planning(const task *task, const options *options, GArray *loads) {
    static const timing_suite plain_suite = {0};
    return (planner){.task = task,
                     .options = options,
                     .suite = task->policy.suite ? task->policy.suite : &plain_suite,
                     .chosen = select_cases(task->domain, options),
                     .loads = loads};
}

GArray *workloads_select(const task *task, const options *options, bool for_programs) {
    planner plan = start_planning(task, options, g_array_new(false, false, sizeof(workload)));
    plan.for_programs = for_programs;
    g_array_set_clear_func(plan.loads, release_element);
    for (size_t i = 0; i < plan.chosen.family_count; i++) {
        add_family(&plan, plan.chosen.families[i]);
    }
    return plan.loads;
}

void workloads_add_series(GArray *loads, const task *task, const options *options) {
    planner plan = start_planning(task, options, loads);
    suite_row row = plan.suite->growing;
    for (size_t i = 0; i < MOST_SERIES_SIDES && plan.suite->growing_sides[i]; i++) {
        row.side = plan.suite->growing_sides[i];
        add_row(&plan, &row, SIZE_SERIES);
    }
    if (plan.suite->threaded.family) {
        add_row(&plan, &plan.suite->threaded, THREAD_SERIES);
    }
}
