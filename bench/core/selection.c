#include "bench/core/selection.h"
#include "bench/cli/nearest.h"
#include "bench/core/cases.h"

#include <glib.h>

static const gen_family *require_family(const gen_domain *domain, const char *name) {
    const gen_family *family = gen_find_family(domain, name);
    if (!family) {
        const char *known[MOST_FAMILIES + 1] = {0};
        for (size_t i = 0; i < domain->family_count; i++) {
            known[i] = domain->families[i]->name;
        }
        fail_unknown("family", name, known);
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
    const char *keys[GB_GRID_NUMBERS + 3] = {"density", "orientation"};
    for (size_t i = 0; i < domain->number_count; i++) {
        keys[2 + i] = domain->numbers[i].name;
    }
    g_autofree char *key = g_strndup(assignment, strcspn(assignment, "="));
    const char *nearest = nearest_name(key, keys);
    g_autofree char *probe = g_strconcat(key, "=1", NULL); /* a key may have two spellings */
    if (nearest && g_ascii_strcasecmp(nearest, key) != 0 &&
        !gen_set_parameter(domain, recipe, probe, &(gb_message){0})) {
        fail_unknown("parameter", key, keys);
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
