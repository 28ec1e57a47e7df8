#include "bench/core/selection.h"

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
        gb_message why;
        if (!gen_set_parameter(domain, &chosen.base, options->parameters.words[i], &why)) {
            fail("--param %s: %s", options->parameters.words[i], why.text);
        }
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
    return (grid_size){CLAMP(side, domain->least_rows, domain->most_rows),
                       CLAMP(side, domain->least_cols, domain->most_cols)};
}
