/* Sets up the duels between two builds, plugins or programs, and sees them through. */
#include "bench/compare/builds.h"
#include "bench/compare/compare.h"
#include "bench/compare/duel.h"
#include "bench/core/files.h"
#include "bench/core/selection.h"
#include "solvers/base/clock.h"

#include <math.h>
#include <string.h>

#define DEFAULT_SECONDS 27.0
/* The share of the time that finding one right answer may take, and the share of that which the
 * old side's search may take. One that needs more is too slow to sample. */
#define ANSWER_SHARE 0.02
#define OLD_SEARCH_SHARE 0.1

static void free_match(void *item) {
    match *match = item;
    g_array_unref(match->loads);
    g_ptr_array_unref(match->solvers[OLD]);
    g_ptr_array_unref(match->solvers[NEW]);
    trial_free(match->trial);
    task_free(match->task);
    g_free(match);
}

static void clear_duel(void *item) {
    duel *duel = item;
    g_ptr_array_unref(duel->answers);
    paired_test_free(&duel->test);
}

static gate open_gate(GArray *list, const options *options, double threshold) {
    double seconds = options->time.given ? options->time.value : DEFAULT_SECONDS;
    gate gate = {.options = options,
                 .threshold = threshold,
                 .seconds = seconds,
                 .deadline = gb_now() + seconds,
                 .matches = g_ptr_array_new_with_free_func(free_match),
                 .duels = g_array_new(false, false, sizeof(duel)),
                 .comparisons = list};
    g_array_set_clear_func(gate.duels, clear_duel);
    return gate;
}

static match *add_match(const gate *gate, task *task) {
    match *made = g_new(match, 1);
    *made = (match){task, trial_new(task), {solver_list_new(), solver_list_new()}, NULL};
    trial_set_search_budget(made->trial, fmax(gate->seconds, DEFAULT_SECONDS) * ANSWER_SHARE);
    g_ptr_array_add(gate->matches, made);
    return made;
}

static const char *name_at(const match *match, side which, guint place) {
    return ((const solver *)g_ptr_array_index(match->solvers[which], place))->name;
}

static gboolean has_name(const void *solver_item, const void *name) {
    return strcmp(((const solver *)solver_item)->name, name) == 0;
}

/* A reference's speed is no one's concern, unless it is asked for. */
static bool is_wanted(const gate *gate, const match *match, const char *name) {
    const word_list *names = &gate->options->variants;
    if (names->count > 0) {
        return word_list_has(names, name);
    }
    const gb_problem *problem = match->task->problem;
    return problem->variant_count == 0 || strcmp(problem->variants[0].name, name) != 0;
}

static comparison *add_row(const gate *gate, const match *match, const workload *load,
                           const char *solver_name) {
    return comparison_add(gate->comparisons, match->task->problem->name, solver_name, load->name,
                          load->recipe.rows, load->recipe.cols);
}

static void add_duel(const gate *gate, const match *match, workload *load, guint old, guint new) {
    duel made = {.match = match,
                 .load = load,
                 .places = {old, new},
                 .row = gate->comparisons->len,
                 .open = true,
                 .answers = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
    add_row(gate, match, load, name_at(match, NEW, new));
    g_array_append_val(gate->duels, made);
}

static void pair_by_name(const gate *gate, const match *match, workload *load, side which) {
    for (guint place = 0, partner = 0; place < match->solvers[which]->len; place++) {
        const char *name = name_at(match, which, place);
        if (!is_wanted(gate, match, name)) {
            continue;
        }
        if (!g_ptr_array_find_with_equal_func(match->solvers[other_side(which)], name, has_name,
                                              &partner)) {
            add_row(gate, match, load, name)->verdict = which == OLD ? CHANGE_MISSING : CHANGE_NEW;
        } else if (which == OLD) {
            add_duel(gate, match, load, place, partner);
        }
    }
}

/* Two lone solvers meet whatever their names. */
static void add_duels(const gate *gate, match *match) {
    match->loads = workloads_select(match->task, gate->options, !gate->plugins[OLD]);
    for (size_t i = 0; i < match->loads->len; i++) {
        workload *load = &g_array_index(match->loads, workload, i);
        if (match->solvers[OLD]->len == 1 && match->solvers[NEW]->len == 1) {
            add_duel(gate, match, load, 0, 0);
        } else {
            pair_by_name(gate, match, load, OLD);
            pair_by_name(gate, match, load, NEW);
        }
    }
}

static void require_named_variants(const gate *gate) {
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (size_t i = 0; i < gate->matches->len; i++) {
        const match *match = g_ptr_array_index(gate->matches, i);
        for (side which = OLD; which < SIDES; which++) {
            for (guint place = 0; place < match->solvers[which]->len; place++) {
                const solver *solver = g_ptr_array_index(match->solvers[which], place);
                if (!g_ptr_array_find_with_equal_func(known, solver->name, g_str_equal, NULL)) {
                    g_ptr_array_add(known, solver->name);
                }
            }
        }
    }
    g_ptr_array_add(known, NULL);
    const word_list *names = &gate->options->variants;
    for (size_t i = 0; i < names->count; i++) {
        if (!g_strv_contains((const char *const *)known->pdata, names->words[i])) {
            fail_unknown("variant", names->words[i], (const char *const *)known->pdata);
        }
    }
}

/* Removes the rows of duels with nothing to say, and returns how many. */
static size_t drop_rows(const gate *gate, bool untimed) {
    size_t dropped = 0;
    for (size_t i = gate->duels->len; i-- > 0;) {
        const duel *duel = gate_duel(gate, i);
        if (duel->out_of_reach || (untimed && duel->open)) {
            g_array_remove_index(gate->comparisons, duel->row);
            dropped++;
        }
    }
    return dropped;
}

static void run_gate(gate *gate) {
    require_named_variants(gate);
    for (size_t i = 0; i < gate->matches->len; i++) {
        add_duels(gate, g_ptr_array_index(gate->matches, i));
    }
    for (size_t i = 0; i < gate->duels->len; i++) {
        gate_duel(gate, i)->test = paired_test_new(gate->threshold, GATE_RISK / gate->duels->len);
    }
    gate_check_answers(gate);
    bool any_wrong = count_verdicts(gate->comparisons, CHANGE_WRONG) > 0;
    if (!any_wrong) {
        gate_sample(gate);
    }
    size_t dropped = drop_rows(gate, any_wrong);
    if (any_wrong) {
        note("nothing was timed, since a side failed its check");
    } else if (dropped > 0) {
        note("left out %zu comparisons whose inputs are too hard for the old search", dropped);
    }
    if (comparisons_status(gate->comparisons) == EXIT_GAVE_UP) {
        note("to get a verdict, try a longer --time, a smaller --size or one --family");
    }
    g_array_unref(gate->duels);
    g_ptr_array_unref(gate->matches);
    g_clear_pointer(&gate->plugins[OLD], g_bytes_unref);
    g_clear_pointer(&gate->plugins[NEW], g_bytes_unref);
}

static void add_solvers(const match *match, side which, const char *spec) {
    gb_message why;
    if (!solver_list_add_spec(match->solvers[which], match->task, spec, &why)) {
        fail("%s: %s", side_name(which), why.text);
    }
}

void compare_programs(GArray *list, const options *options, double threshold) {
    gate gate = open_gate(list, options, threshold);
    match *match = add_match(&gate, task_open(options->problem, options));
    add_solvers(match, OLD, options->operands[OLD]);
    solver_list_add_operands(match->solvers[NEW], match->task, options, NEW);
    for (side which = OLD; which < SIDES; which++) {
        const solver *first = g_ptr_array_index(match->solvers[which], 0);
        gate.plugins[which] = first->kernel ? read_file(options->operands[which]) : NULL;
    }
    if (!gate.plugins[OLD] != !gate.plugins[NEW]) {
        fail("cannot compare a plugin with a program: only a program's time includes its start-up");
    }
    run_gate(&gate);
}

/* The old side's searches get a budget, so that inputs beyond them are soon left out. */
static void add_build_match(gate *gate, const char *problem, char *const *modules) {
    match *match = add_match(gate, task_open(problem, gate->options));
    add_solvers(match, OLD, modules[OLD]);
    add_solvers(match, NEW, modules[NEW]);
    for (size_t i = 0; i < match->solvers[OLD]->len; i++) {
        solver *old = g_ptr_array_index(match->solvers[OLD], i);
        const gb_variant *ours = gb_find_variant(match->task->problem, old->name);
        old->work_per_second = ours ? ours->work_per_second * OLD_SEARCH_SHARE : 0;
    }
}

void compare_builds(GArray *list, const options *options, double threshold) {
    gate gate = open_gate(list, options, threshold);
    g_auto(GStrv) modules = find_build_modules(options->operands);
    gate.plugins[OLD] = read_file(modules[OLD]);
    gate.plugins[NEW] = read_file(modules[NEW]);
    for (const task *builtin = builtin_tasks; !options->problem && builtin->spec; builtin++) {
        if (domain_knows_names(builtin->domain, options)) {
            add_build_match(&gate, builtin->spec, modules);
        }
    }
    /* Where no problem knows the names, the likeliest says what is amiss. */
    if (gate.matches->len == 0) {
        add_build_match(&gate, options->problem ? options->problem : likeliest_problem(options),
                        modules);
    }
    run_gate(&gate);
}
