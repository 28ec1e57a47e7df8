#include "bench/generate/case.h"

#include <glib.h>

void build_for_text_or_fail(const gen_domain *domain, const gen_recipe *recipe, gb_grid *grid) {
    if (!build_case(domain, recipe, true, grid)) {
        fail("%zux%zu is too small for a valid input of %s, with its markers and numbers",
             recipe->rows, recipe->cols, domain->name);
    }
}

void set_stated_size(const gen_domain *domain, gen_recipe *recipe, size_t rows, size_t cols) {
    recipe->rows = CLAMP(rows, domain->least_rows, domain->most_rows);
    recipe->cols = CLAMP(domain->square_text ? rows : cols, domain->least_cols, domain->most_cols);
}
