/* The tuned variants of lava and flowers and their public calls, against the references. */
#include "gen/gen.h"
#include "gen/random.h"
#include "solvers/base/grid.h"
#include "solvers/lava/bitset/bitset.h"
#include "solvers/problem.h"
#include "tests/support/unit.h"

#include <omp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { ARENA_SIZE = 8 << 20, FILLER = '#' };

typedef struct subject {
    const gb_problem *problem;
    const gen_domain *domain;
} subject;

static const subject lava = {&gb_lava_problem, &gen_lava_domain};
static const subject flowers = {&gb_flowers_problem, &gen_flowers_domain};

/* Two stretches of memory with a page that faults before and after each. */
static unsigned char *arenas[2];
static unsigned char expected[ARENA_SIZE];
static gb_grid grid;
static char case_id[GEN_ID_SIZE];

static int map_arenas(void **state __attribute__((unused))) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    for (size_t i = 0; i < 2; i++) {
        unsigned char *start =
            mmap(NULL, ARENA_SIZE + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        arenas[i] = start + page;
        if (start == MAP_FAILED || mprotect(arenas[i], ARENA_SIZE, PROT_READ | PROT_WRITE) != 0) {
            return -1;
        }
    }
    return 0;
}

/* How a call's buffers lie in the arenas. */
typedef struct layout {
    size_t in_gap, out_gap;
    bool in_place, at_end;
} layout;

static unsigned char *place(size_t arena, size_t gap, bool at_end) {
    size_t size = grid.rows * (grid.cols + gap) - gap;
    return memset(arenas[arena] + (at_end ? ARENA_SIZE - size : 0), FILLER, size);
}

static unsigned char *place_input(size_t gap, bool at_end) {
    unsigned char *in = place(0, gap, at_end);
    for (size_t row = 0; row < grid.rows; row++) {
        memcpy(in + row * (grid.cols + gap), grid.cells + row * grid.cols, grid.cols);
        /* A flower between the rows must not be counted. */
        memset(in + row * (grid.cols + gap) + grid.cols, '*', row + 1 < grid.rows ? gap : 0);
    }
    return in;
}

static void expect_rows(const unsigned char *out, size_t gap, int filler, const char *what) {
    for (size_t row = 0; row < grid.rows; row++, out += grid.cols + gap) {
        if (memcmp(out, expected + row * grid.cols, grid.cols) != 0) {
            fail_msg("%s is wrong in row %zu of %s\n", what, row, case_id);
        }
        for (size_t at = 0; at < gap && row + 1 < grid.rows; at++) {
            assert_int_equal(out[grid.cols + at], filler);
        }
    }
}

static void check_call(subject s, layout l, const gb_options *options) {
    char *in = (char *)place_input(l.in_gap, l.at_end);
    size_t gap = l.in_place ? l.in_gap : l.out_gap;
    char *out = l.in_place ? in : (char *)place(1, gap, l.at_end);
    size_t rows = grid.rows, cols = grid.cols, in_stride = cols + l.in_gap;
    gb_status status =
        s.problem == lava.problem
            ? gb_lava_strided(in, in_stride, rows, cols, grid.numbers[0], out, cols + gap, options)
            : gb_flowers_strided(in, in_stride, rows, cols, out, cols + gap, options);
    assert_int_equal(status, GB_OK);
    expect_rows((unsigned char *)out, gap, l.in_place ? '*' : FILLER, "the strided call");
}

static void check_variant(const gb_variant *variant, bool at_end) {
    gb_grid input = grid;
    input.cells = place_input(0, at_end);
    gb_answer answer = {.bytes = place(1, 0, at_end), .length = gb_grid_area(&grid)};
    assert_int_equal(variant->solve(&input, &(gb_options){0}, &answer), GB_OK);
    expect_rows(answer.bytes, 0, 0, variant->name);
    assert_memory_equal(input.cells, grid.cells, gb_grid_area(&grid));
}

static void solve_by_reference(subject s) {
    gb_answer answer = {.bytes = expected, .length = gb_grid_area(&grid)};
    assert_int_equal(s.problem->variants[0].solve(&grid, &(gb_options){0}, &answer), GB_OK);
}

static void check_everything(subject s) {
    static const layout layouts[] = {{0, 0, false, false}, {0, 0, false, true}, {0, 0, true, true},
                                     {1, 1, true, false},  {2, 2, true, true},  {0, 3, false, true},
                                     {5, 0, false, false}};
    solve_by_reference(s);
    for (size_t i = 1; i < s.problem->variant_count; i++) {
        check_variant(&s.problem->variants[i], false);
        check_variant(&s.problem->variants[i], true);
    }
    for (size_t i = 0; i < GB_COUNT(layouts); i++) {
        check_call(s, layouts[i], NULL);
        check_call(s, layouts[i], &(gb_options){.cpu = GB_CPU_BASELINE});
    }
}

static void build(subject s, size_t family, size_t rows, size_t cols, uint64_t seed) {
    gen_recipe recipe =
        gen_plain_recipe(s.domain->families[family % s.domain->family_count], rows, cols, seed);
    gen_write_id(s.domain, &recipe, case_id);
    assert_int_equal(gen_build(s.domain, &recipe, &grid), GB_OK);
}

static void check_every_width(subject s) {
    static const size_t heights[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 17, 33, 70};
    gen_random random = {1};
    for (size_t cols = 1; cols <= 130; cols++) {
        for (size_t i = 0; i < 2 * GB_COUNT(heights); i++) {
            build(s, gen_next(&random), heights[i / 2], cols, gen_next(&random));
            check_everything(s);
        }
    }
}

static void check_every_family(subject s) {
    /* Widths of 22 and 33 need the most memory a cell, and so does a strip of few rows. */
    static const size_t sizes[][2] = {{20, 2500}, {3, 12000}, {12000, 3}, {1601, 22}, {1, 32768},
                                      {32768, 1}, {1101, 33}, {16, 2113}, {301, 64}};
    static const size_t usual[] = {257, 193};
    for (size_t family = 0; family < s.domain->family_count; family++) {
        for (size_t i = 0; i < 4; i++) {
            const size_t *size = i == 0 ? usual : sizes[(3 * i + family) % GB_COUNT(sizes)];
            build(s, family, size[0], size[1], family + i);
            check_everything(s);
        }
    }
}

static void check_threads(subject s, const char *family, int density) {
    gen_recipe recipe = gen_plain_recipe(gen_find_family(s.domain, family), 1801, 1790, 3);
    assert_non_null(recipe.family);
    recipe.density = density;
    gen_write_id(s.domain, &recipe, case_id);
    assert_int_equal(gen_build(s.domain, &recipe, &grid), GB_OK);
    solve_by_reference(s);
    gb_scratch *scratch = gb_scratch_new();
    check_call(s, (layout){1, 1, true, true}, &(gb_options){.scratch = scratch, .threads = 2});
    check_call(s, (layout){0}, &(gb_options){.scratch = scratch, .threads = 1000});
    gb_scratch_free(scratch);
}

TEST(every_width_stays_inside_its_buffers) {
    check_every_width(lava);
    check_every_width(flowers);
}

TEST(every_family_is_right_on_large_and_thin_grids) {
    check_every_family(lava);
    check_every_family(flowers);
}

TEST(threads_give_the_same_answer) {
    check_threads(lava, "noise", 620);
    check_threads(lava, "maze", GEN_UNSET);
    check_threads(lava, "spiral", GEN_UNSET);
    check_threads(lava, "open", GEN_UNSET);
    check_threads(flowers, "noise", 200);
}

/* The public calls make bands only of large grids, so this goes straight to the sweep. */
static bool check_bands(size_t count) {
    gb_frame frame = {grid.cells, grid.cols, place(1, 0, true), grid.cols, grid.rows, grid.cols};
    size_t size = gb_lava_allowance(&frame) / sizeof(uint64_t) * sizeof(uint64_t);
    uint8_t highest = (uint8_t)('0' + grid.numbers[0]);
    lava_job job = {&frame, highest, arenas[0] + ARENA_SIZE - size, size, 0};
    if (grid.cells[0] > highest || !GB_PICK_LEVEL(gb_lava_sweep, GB_CPU_BEST)(&job, count)) {
        return false;
    }
    solve_by_reference(lava);
    expect_rows(frame.out, 0, 0, "the sweep");
    return true;
}

/* Every other case is one whose dry clusters cross several seams. The bands run in turn. */
TEST(bands_join_at_their_seams) {
    enum { CASES = 600 };
    size_t percolation = 0, swept = 0;
    while (strcmp(lava.domain->families[percolation]->name, "percolation") != 0) {
        percolation++;
    }
    gen_random random = {3};
    int levels = omp_get_max_active_levels();
    omp_set_max_active_levels(0);
    for (size_t i = 0; i < CASES; i++) {
        size_t rows = gen_between(&random, 100, 130), cols = gen_between(&random, 100, 200);
        build(lava, i % 2 ? i / 2 : percolation, rows, cols, i);
        swept += check_bands(2 + i % 5);
    }
    omp_set_max_active_levels(levels);
    assert_true(swept > CASES / 2);
}

TEST(flowers_keeps_any_byte_with_no_flower_beside_it) {
    gen_random random = {2};
    for (size_t cols = 3; cols < 80; cols += 19) {
        assert_int_equal(gb_grid_resize(&grid, 40, cols), GB_OK);
        for (size_t i = 0; i < gb_grid_area(&grid); i++) {
            grid.cells[i] = gen_below(&random, 16) ? (unsigned char)gen_next(&random) : '*';
        }
        check_everything(flowers);
    }
}

TEST(the_plain_calls_solve_the_statements_examples) {
    char out[26] = {0};
    assert_int_equal(gb_lava("2567935234171823999311223", 5, 5, 4, out), GB_OK);
    assert_string_equal(out, "*5679*5****7*8**999******");
    assert_int_equal(gb_flowers(".*.*...*....*.......", 4, 5, out), GB_OK);
    assert_memory_equal(out, "1*3*113*31.2*2..111.", 20);
}

TEST(bad_arguments_are_refused) {
    char cells[] = "1111", out[4];
    assert_int_equal(gb_lava(cells, 2, 2, -1, out), GB_INVALID);
    assert_int_equal(gb_lava(cells, 2, 2, 10, out), GB_INVALID);
    assert_int_equal(gb_lava(NULL, 2, 2, 1, out), GB_INVALID);
    assert_int_equal(gb_flowers(cells, 2, 2, NULL), GB_INVALID);
    assert_int_equal(gb_lava(cells, GB_MAX_SIDE + 1, 1, 1, out), GB_TOO_LARGE);
    assert_int_equal(gb_flowers(cells, SIZE_MAX, SIZE_MAX, out), GB_TOO_LARGE);
    assert_int_equal(gb_lava_strided(cells, 1, 2, 2, 1, out, 2, NULL), GB_INVALID);
    assert_int_equal(gb_flowers_strided(cells, 2, 2, 2, out, 1, NULL), GB_INVALID);
    assert_int_equal(gb_flowers_strided(cells, 2, 2, 1, cells, 1, NULL), GB_INVALID);
}

TEST(an_empty_grid_needs_no_memory) {
    assert_int_equal(gb_lava(NULL, 0, 5, 1, NULL), GB_OK);
    assert_int_equal(gb_lava(NULL, 5, 0, 1, NULL), GB_OK);
    assert_int_equal(gb_flowers(NULL, 0, 0, NULL), GB_OK);
    assert_int_equal(gb_flowers(NULL, 1, 0, NULL), GB_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_stays_inside_its_buffers),
        cmocka_unit_test(every_family_is_right_on_large_and_thin_grids),
        cmocka_unit_test(threads_give_the_same_answer),
        cmocka_unit_test(bands_join_at_their_seams),
        cmocka_unit_test(flowers_keeps_any_byte_with_no_flower_beside_it),
        cmocka_unit_test(the_plain_calls_solve_the_statements_examples),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(an_empty_grid_needs_no_memory),
    };
    int failures = cmocka_run_group_tests(tests, map_arenas, NULL);
    gb_grid_free(&grid);
    return failures;
}
