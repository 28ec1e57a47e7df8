/* An ID that is accepted must be written back as one that names the same grid. */
#include "gen/gen.h"
#include "solvers/base/grid.h"

#include <glib.h>

enum { LARGEST_BUILT_AREA = 2000 };

static void check_round_trip(const gen_domain *domain, const gen_recipe *recipe) {
    char id[GEN_ID_SIZE];
    gen_recipe again;
    gb_message why;
    gen_write_id(domain, recipe, id);
    g_assert_true(gen_read_id(domain, id, &again, &why));
    if ((recipe->rows + 1) * (recipe->cols + 1) > LARGEST_BUILT_AREA) {
        return;
    }
    gb_grid first = {0};
    gb_grid second = {0};
    g_assert_true(gen_build(domain, recipe, &first) == GB_OK);
    g_assert_true(gen_build(domain, &again, &second) == GB_OK);
    g_assert_true(domain->repair(domain, &second));
    g_assert_true(memcmp(first.cells, second.cells, gb_grid_area(&first)) == 0);
    gb_grid_free(&first);
    gb_grid_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const gen_domain *domains[] = {&gen_lava_domain, &gen_flowers_domain, &gen_floodit_domain};
    g_autofree char *id = g_strndup((const char *)bytes, length);
    for (size_t i = 0; i < GB_COUNT(domains); i++) {
        gen_recipe recipe;
        gb_message why;
        if (gen_read_id(domains[i], id, &recipe, &why)) {
            check_round_trip(domains[i], &recipe);
        }
    }
    return 0;
}
