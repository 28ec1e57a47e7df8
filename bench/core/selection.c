#include "bench/core/selection.h"
#include "bench/cli/nearest.h"
#include "bench/core/cases.h"

#include <glib.h>

/* Ended by a null pointer. */
typedef struct name_list {
    const char *names[MOST_FAMILIES + 1];
} name_list;

static name_list family_names(const gen_domain *domain) {
    name_list list = {0};
    for (size_t i = 0; i < domain->family_count; i++) {
        list.names[i] = domain->families[i]->name;
    }
    return list;
}

static name_list parameter_names(const gen_domain *domain) {
    name_list list = {{"density", "orientation"}};
    for (size_t i = 0; i < domain->number_count; i++) {
        list.names[2 + i] = domain->numbers[i].name;
    }
    return list;
}

static const gen_family *require_family(const gen_domain *domain, const char *name) {
    const gen_family *family = gen_find_family(domain, name);
    if (!family) {
        fail_unknown("family", name, family_names(domain).names);
    }
    return family;
}

static void require_valid_size(const gen_domain *domain, grid_size size) {
    if (size.rows > domain->largest_side || size.cols > domain->largest_side) {
        fail("--size %zux%zu: %s goes up to %zu a side", size.rows, size.cols, domain->name,
             domain->largest_side);
    }
    if (size.rows < domain->least_rows || size.cols < domain->least_cols) {
        fail("--size %zux%zu: %s starts at %zux%zu", size.rows, size.cols, domain->name,
             domain->least_rows, domain->least_cols);
    }
}

static void set_parameter(const gen_domain *domain, gen_recipe *recipe, const char *assignment) {
    gb_message why;
    if (gen_set_parameter(domain, recipe, assignment, &why)) {
        return;
    }
    name_list keys = parameter_names(domain);
    g_autofree char *key = g_strndup(assignment, strcspn(assignment, "="));
    const char *nearest = nearest_name(key, keys.names);
    g_autofree char *probe = g_strconcat(key, "=1", NULL); /* a key may have two spellings */
    if (nearest && g_ascii_strcasecmp(nearest, key) != 0 &&
        !gen_set_parameter(domain, recipe, probe, &(gb_message){0})) {
        fail_unknown("parameter", key, keys.names);
    }
    fail("--param %s: %s", assignment, why.text);
}

selection select_cases(const gen_domain *domain, const options *options) {
    G_STATIC_ASSERT((int)MOST_LIST_ITEMS <= (int)MOST_FAMILIES);
    g_assert(domain->family_count <= MOST_FAMILIES);
    selection chosen = {.families_given = options->families.count > 0,
                        .parameters_given = options->parameters.count > 0};
    chosen.family_count = chosen.families_given ? options->families.count : domain->family_count;
    for (size_t i = 0; i < chosen.family_count; i++) {
        chosen.families[i] = chosen.families_given
                                 ? require_family(domain, options->families.words[i])
                                 : domain->families[i];
    }
    for (size_t i = 0; i < options->sizes.count; i++) {
        require_valid_size(domain, options->sizes.sizes[i]);
    }
    grid_size size = options->sizes.sizes[0];
    chosen.base = gen_plain_recipe(chosen.families[0], size.rows, size.cols,
                                   options->seed.given ? options->seed.value : 1);
    for (size_t i = 0; i < options->parameters.count; i++) {
        set_parameter(domain, &chosen.base, options->parameters.words[i]);
    }
    return chosen;
}

grid_size largest_case_size(const task *task, const options *options, bool for_programs) {
    if (options->sizes.count > 1) {
        fail("--size takes one size here, the largest");
    }
    const gen_domain *domain = task->domain;
    size_t side = for_programs ? task->policy.program_side : SIZE_MAX;
    if (options->sizes.count == 1) {
        /* One number within the statement's limits does not lift the lower of them. */
        grid_size given = options->sizes.sizes[0];
        if (given.rows != given.cols || given.rows > MAX(domain->most_rows, domain->most_cols)) {
            return given;
        }
        side = given.rows;
    }
    return size_within_statement(domain, side);
}

bool domain_knows_names(const gen_domain *domain, const options *options) {
    bool known = true;
    for (size_t i = 0; i < options->families.count; i++) {
        known = known && gen_find_family(domain, options->families.words[i]);
    }
    gen_recipe recipe = {0};
    for (size_t i = 0; i < options->parameters.count; i++) {
        known = known &&
                gen_set_parameter(domain, &recipe, options->parameters.words[i], &(gb_message){0});
    }
    return known;
}

static size_t distance_from_names(const task *task, const options *options) {
    name_list variants = {0};
    for (size_t i = 0; i < task->problem->variant_count; i++) {
        variants.names[i] = task->problem->variants[i].name;
    }
    size_t edits = 0;
    for (size_t i = 0; i < options->variants.count; i++) {
        edits += edits_to_nearest(options->variants.words[i], variants.names);
    }
    for (size_t i = 0; i < options->families.count; i++) {
        edits += edits_to_nearest(options->families.words[i], family_names(task->domain).names);
    }
    for (size_t i = 0; i < options->parameters.count; i++) {
        const char *assignment = options->parameters.words[i];
        g_autofree char *key = g_strndup(assignment, strcspn(assignment, "="));
        edits += edits_to_nearest(key, parameter_names(task->domain).names);
    }
    return edits;
}

const char *likeliest_problem(const options *options) {
    const task *best = builtin_tasks;
    for (const task *task = builtin_tasks; task->spec; task++) {
        best =
            distance_from_names(task, options) < distance_from_names(best, options) ? task : best;
    }
    return best->spec;
}
