#include "bench/generate/case.h"

#include <glib.h>

bool build_for_text(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid) {
    gb_status status = gen_build(domain, recipe, grid);
    status = status == GB_OK ? gen_fit_text(domain, grid) : status;
    if (status != GB_OK && status != GB_INVALID) {
        fail("cannot make a grid of %zux%zu: %s", recipe->rows, recipe->cols,
             gb_status_text(status));
    }
    return status == GB_OK;
}

void build_for_text_or_fail(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid) {
    if (!build_for_text(domain, recipe, grid)) {
        fail("%zux%zu is too small for a valid input of %s, with its markers and numbers",
             recipe->rows, recipe->cols, domain->name);
    }
}

void set_stated_size(const gen_domain *domain, gen_recipe *recipe, size_t rows, size_t cols) {
    recipe->rows = CLAMP(rows, domain->least_rows, domain->most_rows);
    recipe->cols = CLAMP(domain->square_text ? rows : cols, domain->least_cols, domain->most_cols);
}
