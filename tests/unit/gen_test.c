#include "gen/gen.h"
#include "solvers/base/grid.h"
#include "tests/support/unit.h"

#include <glib.h>

static const gen_domain *const domains[] = {&gen_lava_domain, &gen_flowers_domain,
                                            &gen_floodit_domain};
static const size_t sides[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 17, 33};

static gb_grid grid; /* reused, as the fuzzer does, so that stale bytes would show */

static void build_id(const gen_domain *domain, const char *id) {
    gen_recipe recipe;
    gb_message why;
    if (!gen_read_id(domain, id, &recipe, &why)) {
        fail_msg("%s\n", why.text);
    }
    assert_int_equal(gen_build(domain, &recipe, &grid), GB_OK);
}

static bool same_grids(const gb_grid *a, const gb_grid *b) {
    return a->rows == b->rows && a->cols == b->cols &&
           memcmp(a->numbers, b->numbers, sizeof a->numbers) == 0 &&
           memcmp(a->cells, b->cells, gb_grid_area(a)) == 0;
}

typedef void case_check(const gen_domain *domain, const gen_recipe *recipe, void *context);

/* Builds a family at every pair of sides and in every orientation. */
static void for_each_case(const gen_domain *domain, const gen_family *family, case_check *check,
                          void *context) {
    for (size_t i = 0; i < GB_COUNT(sides) * GB_COUNT(sides) * GEN_ORIENTATIONS; i++) {
        size_t pair = i / GEN_ORIENTATIONS;
        gen_recipe recipe = gen_plain_recipe(family, sides[pair / GB_COUNT(sides)],
                                             sides[pair % GB_COUNT(sides)], i);
        recipe.orientation = (int)(i % GEN_ORIENTATIONS);
        assert_int_equal(gen_build(domain, &recipe, &grid), GB_OK);
        check(domain, &recipe, context);
    }
}

static void assert_valid(const gen_domain *domain) {
    gb_grid repaired = {0};
    assert_int_equal(gb_grid_copy(&repaired, &grid), GB_OK);
    assert_true(domain->repair(domain, &repaired));
    assert_true(same_grids(&repaired, &grid));
    gb_grid_free(&repaired);
}

static void check_valid_and_replayable(const gen_domain *domain, const gen_recipe *recipe,
                                       void *context) {
    (void)context;
    assert_int_equal(grid.rows, recipe->rows);
    assert_int_equal(grid.cols, recipe->cols);
    assert_valid(domain);
    assert_true(grid.numbers[0] <= domain->numbers[0].most);

    char id[GEN_ID_SIZE];
    gen_write_id(domain, recipe, id);
    gb_grid first = grid;
    grid = (gb_grid){0};
    build_id(domain, id);
    assert_true(same_grids(&first, &grid));
    gb_grid_free(&first);
}

TEST(every_case_is_valid_and_replays_from_its_id) {
    for (size_t d = 0; d < GB_COUNT(domains); d++) {
        for (size_t f = 0; f < domains[d]->family_count; f++) {
            for_each_case(domains[d], domains[d]->families[f], check_valid_and_replayable, NULL);
        }
    }
}

TEST(a_given_number_is_kept) {
    for (size_t d = 0; d < GB_COUNT(domains); d++) {
        const gen_domain *domain = domains[d];
        for (size_t f = 0; domain->number_count > 0 && f < domain->family_count; f++) {
            gen_recipe recipe = gen_plain_recipe(domain->families[f], 9, 11, f);
            for (int n = domain->numbers[0].least; n <= domain->numbers[0].largest; n++) {
                recipe.numbers[0] = n;
                assert_int_equal(gen_build(domain, &recipe, &grid), GB_OK);
                assert_int_equal(grid.numbers[0], n);
                assert_valid(domain);
            }
        }
    }
}

static size_t count_open(void) {
    size_t count = 0;
    for (size_t i = 0; i < gb_grid_area(&grid); i++) {
        count += grid.cells[i] <= '0' + grid.numbers[0];
    }
    return count;
}

/* Floods the grid in place, and returns how many cells that took. */
static size_t flood(void) {
    size_t *stack = g_new(size_t, 4 * gb_grid_area(&grid) + 1);
    size_t taken = 0;
    stack[0] = 0;
    for (size_t count = 1; count > 0;) {
        size_t at = stack[--count];
        if (grid.cells[at] <= '0' + grid.numbers[0]) {
            grid.cells[at] = 'x';
            taken++;
            stack[count++] = at % grid.cols > 0 ? at - 1 : at;
            stack[count++] = at % grid.cols + 1 < grid.cols ? at + 1 : at;
            stack[count++] = at >= grid.cols ? at - grid.cols : at;
            stack[count++] = at / grid.cols + 1 < grid.rows ? at + grid.cols : at;
        }
    }
    g_free(stack);
    return taken;
}

static void check_all_flooded(const gen_domain *domain, const gen_recipe *recipe, void *context) {
    (void)context;
    if (flood() == 0 || count_open() > 0) {
        char id[GEN_ID_SIZE];
        gen_write_id(domain, recipe, id);
        fail_msg("%s has open cells that the lava misses\n", id);
    }
}

TEST(corridors_and_mazes_flood_whole_in_every_orientation) {
    for (size_t f = 0; f < gen_lava_domain.family_count; f++) {
        if (gen_lava_domain.families[f]->start == GEN_START_JOINED) {
            for_each_case(&gen_lava_domain, gen_lava_domain.families[f], check_all_flooded, NULL);
        }
    }
}

TEST(timed_lava_families_flood_much_of_the_map) {
    for (size_t f = 0; f < gen_lava_domain.family_count; f++) {
        const gen_family *family = gen_lava_domain.families[f];
        for (uint64_t seed = 1; family->timed && seed <= 8; seed++) {
            gen_recipe recipe = gen_plain_recipe(family, 200, 200, seed);
            assert_int_equal(gen_build(&gen_lava_domain, &recipe, &grid), GB_OK);
            assert_true(flood() > gb_grid_area(&grid) / 8);
        }
    }
}

TEST(density_is_the_share_of_open_cells) {
    build_id(&gen_lava_domain, "lava:noise:300x300:1:density=0.25");
    assert_in_range(count_open(), 22000, 23000);
    build_id(&gen_lava_domain, "lava:noise:300x300:1:density=0");
    assert_int_equal(count_open(), 0);
    build_id(&gen_lava_domain, "lava:noise:300x300:1:density=100%");
    assert_int_equal(count_open(), 90000);
}

static size_t count_distinct_exhaustive(const gen_domain *domain, size_t rows, size_t cols) {
    GHashTable *seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (uint64_t seed = 0; seed < gen_exhaustive_count(domain, rows, cols); seed++) {
        gen_recipe recipe = gen_plain_recipe(gen_exhaustive_family(domain), rows, cols, seed);
        assert_int_equal(gen_build(domain, &recipe, &grid), GB_OK);
        assert_valid(domain);
        for (size_t i = 0; domain == &gen_lava_domain && i < rows * cols; i++) {
            grid.cells[i] = grid.cells[i] <= '0' + grid.numbers[0];
        }
        g_hash_table_add(seen, g_base64_encode(grid.cells, rows * cols));
    }
    size_t count = g_hash_table_size(seen);
    g_hash_table_unref(seen);
    return count;
}

TEST(exhaustive_families_miss_nothing) {
    assert_int_equal(count_distinct_exhaustive(&gen_lava_domain, 3, 3), 512);
    assert_int_equal(count_distinct_exhaustive(&gen_flowers_domain, 2, 5), 1024);
    assert_int_equal(count_distinct_exhaustive(&gen_flowers_domain, 3, 0), 1);
    assert_int_equal(count_distinct_exhaustive(&gen_floodit_domain, 2, 4), 4140); /* Bell(8) */
    assert_int_equal(gen_exhaustive_count(&gen_floodit_domain, 5, 5), 4638590332229999353U);
    assert_int_equal(gen_exhaustive_count(&gen_floodit_domain, 2, 13), UINT64_MAX);
    assert_int_equal(gen_exhaustive_count(&gen_lava_domain, 8, 8), UINT64_MAX);
}

TEST(a_rectangle_of_lava_is_padded_with_nines) {
    build_id(&gen_lava_domain, "lava:open:3x2:1:force=1");
    assert_int_equal(gen_fit_text(&gen_lava_domain, &grid), GB_OK);
    assert_memory_equal(grid.cells, "119119119", 9);
    build_id(&gen_lava_domain, "lava:open:1x3:1:force=1");
    assert_int_equal(gen_fit_text(&gen_lava_domain, &grid), GB_OK);
    assert_memory_equal(grid.cells, "111999999", 9);
}

TEST(bad_ids_are_refused_with_the_cause) {
    static const char *const cases[][2] = {
        {"", "no case ID"},
        {"lava:open:3x3", "no case ID"},
        {"lava:open:3x-3:1", "no case ID"},
        {"lava:open:3x3:18446744073709551616", "no case ID"},
        {"flowers:noise:3x3:1", "not of lava"},
        {"lava:opne:3x3:1", "no family 'opne'"},
        {"lava:open:0x3:1", "from 1x1"},
        {"lava:open:3x32769:1", "32768 a side"},
        {"lava:open:3x3:1:force=10", "from 0 to 9"},
        {"lava:open:3x3:1:colours=3", "force, density or orientation"},
        {"lava:noise:3x3:1:density=60", "from 0 to 1"},
        {"lava:noise:3x3:1:density=nan", "from 0 to 1"},
        {"lava:maze:3x3:1:orientation=8", "from 0 to 7"},
    };
    for (size_t i = 0; i < GB_COUNT(cases); i++) {
        gen_recipe recipe;
        gb_message why;
        assert_false(gen_read_id(&gen_lava_domain, cases[i][0], &recipe, &why));
        assert_non_null(strstr(why.text, cases[i][1]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_is_valid_and_replays_from_its_id),
        cmocka_unit_test(a_given_number_is_kept),
        cmocka_unit_test(corridors_and_mazes_flood_whole_in_every_orientation),
        cmocka_unit_test(timed_lava_families_flood_much_of_the_map),
        cmocka_unit_test(density_is_the_share_of_open_cells),
        cmocka_unit_test(exhaustive_families_miss_nothing),
        cmocka_unit_test(a_rectangle_of_lava_is_padded_with_nines),
        cmocka_unit_test(bad_ids_are_refused_with_the_cause),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    gb_grid_free(&grid);
    return failures;
}
