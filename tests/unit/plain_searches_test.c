/* The Flood-It reference and `iddfs`, which share no search code. */
#include "tests/support/texts.h"
#include "tests/support/unit.h"

#include <glib.h>

enum { SIDE = 14 };

static const char *const searches[] = {"reference", "iddfs"};

static gb_grid random_board(GRand *random, size_t rows, size_t cols, int colours) {
    gb_grid board = {.numbers = {colours}};
    assert_int_equal(gb_grid_resize(&board, rows, cols), GB_OK);
    for (size_t cell = 0; cell < rows * cols; cell++) {
        board.cells[cell] = (unsigned char)g_rand_int_range(random, 0, colours);
    }
    return board;
}

TEST(they_agree_on_the_minimum_and_their_moves_replay) {
    const gb_problem *problem = &gb_floodit_problem;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < 1000; i++) {
        gb_grid board = random_board(random, 1 + i % 4, 1 + i / 4 % 4, 1 + (int)(i % 5));
        gb_text wide = answer_by(gb_find_variant(problem, "reference"), &board);
        gb_text deep = answer_by(gb_find_variant(problem, "iddfs"), &board);
        gb_message why;
        assert_int_equal(
            problem->check(problem, &board, gb_text_span(&wide), gb_text_span(&deep), &why),
            GB_RIGHT);
        assert_int_equal(
            problem->check(problem, &board, gb_text_span(&deep), gb_text_span(&wide), &why),
            GB_RIGHT);
        gb_text_free(&wide);
        gb_text_free(&deep);
        gb_grid_free(&board);
    }
}

static void assert_both_give_up(gb_options options, gb_status status) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    gb_grid board = random_board(random, SIDE, SIDE, 8);
    for (size_t i = 0; i < GB_COUNT(searches); i++) {
        unsigned char moves[SIDE * SIDE];
        gb_answer answer = {.bytes = moves, .length = sizeof moves};
        gb_kernel *solve = gb_find_variant(&gb_floodit_problem, searches[i])->solve;
        assert_int_equal(solve(&board, &options, &answer), status);
        assert_int_equal(answer.length, 0);
        assert_true(answer.lower_bound > 0 || status == GB_OUT_OF_MEMORY);
        if (options.work_limit > 0) {
            assert_in_range(answer.work, options.work_limit, options.work_limit + 2 * sizeof moves);
        }
    }
    gb_grid_free(&board);
}

static bool cancel(void *context, size_t lower_bound, size_t best_length) {
    (void)context, (void)lower_bound, (void)best_length;
    return false;
}

TEST(they_stop_at_each_limit) {
    assert_both_give_up((gb_options){.work_limit = 50000}, GB_WORK_LIMIT);
    assert_both_give_up((gb_options){.time_limit = 1e-6}, GB_TIME_LIMIT);
    assert_both_give_up((gb_options){.progress = cancel}, GB_CANCELLED);
    assert_both_give_up((gb_options){.memory_limit = 1000}, GB_OUT_OF_MEMORY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_agree_on_the_minimum_and_their_moves_replay),
        cmocka_unit_test(they_stop_at_each_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
