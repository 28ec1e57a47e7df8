#include "bench/core/cases.h"

#include "bench/cli/fail.h"

#include <glib.h>

bool build_case(const gen_domain *domain, const gen_recipe *recipe, bool as_text, gb_grid *grid) {
    gb_status status = gen_build(domain, recipe, grid);
    if (status == GB_OK && as_text) {
        status = gen_fit_text(domain, grid);
    }
    if (status != GB_OK && status != GB_INVALID) {
        fail("cannot make a grid of %zux%zu: %s", recipe->rows, recipe->cols,
             gb_status_text(status));
    }
    return status == GB_OK;
}

grid_size size_within_statement(const gen_domain *domain, size_t side) {
    return (grid_size){CLAMP(side, domain->least_rows, domain->most_rows),
                       CLAMP(side, domain->least_cols, domain->most_cols)};
}
