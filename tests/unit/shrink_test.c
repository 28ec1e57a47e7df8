/* The shrinker's ways out of a failure that no single step makes smaller. */
#include "bench/shrink/passes.h"
#include "solvers/base/grid.h"
#include "tests/support/unit.h"

typedef struct pattern {
    size_t rows, cols;
    const char *cells;
} pattern;

static const pattern wide_form = {3, 5,
                                  "* * *"
                                  "** **"
                                  " *** "};
static pattern small_form;

static bool holds_at(const gb_grid *grid, const pattern *shape, size_t top, size_t left) {
    bool same = top + shape->rows <= grid->rows && left + shape->cols <= grid->cols;
    for (size_t row = 0; same && row < shape->rows; row++) {
        same = memcmp(grid->cells + (top + row) * grid->cols + left,
                      shape->cells + row * shape->cols, shape->cols) == 0;
    }
    return same;
}

static gb_status trip_on_either_form(const gb_grid *garden, const gb_options *options,
                                     gb_answer *answer) {
    gb_status status = gb_find_problem("flowers")->variants[0].solve(garden, options, answer);
    for (size_t i = 0; i < gb_grid_area(garden); i++) {
        if (holds_at(garden, &wide_form, i / garden->cols, i % garden->cols) ||
            holds_at(garden, &small_form, i / garden->cols, i % garden->cols)) {
            answer->bytes[0] = '?';
        }
    }
    return status;
}

/* Returns the area that `pass` leaves of the wide form. */
static size_t area_after(bool (*pass)(prober *), pattern smaller, grid_size largest) {
    small_form = smaller;
    task *task = task_open("flowers", &(options){0});
    const solver broken = {"broken", ROLE_PLUGIN, trip_on_either_form};
    failure failure = {
        .task = task, .solver = &broken, .largest = largest, .evidence = evidence_new(1)};
    const gb_grid start = {wide_form.rows, wide_form.cols, (unsigned char *)wide_form.cells};
    assert_int_equal(gb_grid_copy(&failure.input, &start), GB_OK);
    failure.evidence->outcome.verdict = VERDICT_WRONG_ANSWER;
    prober prober = prober_new(&failure, 1, G_MAXINT);
    assert_false(cut_grids_and_lines(&prober));
    pass(&prober);
    assert_int_equal(prober_repeat(&prober, 1), 1);
    size_t area = gb_grid_area(&failure.input);
    prober_free(&prober);
    evidence_free(failure.evidence);
    gb_grid_free(&failure.input);
    task_free(task);
    return area;
}

static bool search_some_strips(prober *prober) {
    return search_strips(prober, 32);
}

TEST(a_strip_shows_a_rare_form_unless_it_would_be_too_large) {
    const pattern rare = {2, 5,
                          "**  *"
                          "* ** "};
    assert_int_equal(area_after(search_some_strips, rare, (grid_size){500, 500}), 10);
    assert_int_equal(area_after(search_some_strips, rare, (grid_size){4, 4}), 15);
}

TEST(a_cut_is_mended_by_one_cell) {
    const pattern near = {3, 4,
                          "* **"
                          "** *"
                          " ***"};
    assert_int_equal(area_after(cut_and_mend, near, (grid_size){500, 500}), 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strip_shows_a_rare_form_unless_it_would_be_too_large),
        cmocka_unit_test(a_cut_is_mended_by_one_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
