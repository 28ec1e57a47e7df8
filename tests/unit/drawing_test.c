#include "bench/report/difference.h"

#include "bench/report/markdown.h"
#include "bench/report/units.h"
#include "tests/support/unit.h"

#include <string.h>

#define SPAN(literal) ((gb_span){literal, sizeof(literal) - 1})

static const task *const lava = &builtin_tasks[0], *const flowers = &builtin_tasks[1],
                         *const floodit = &builtin_tasks[2];

static char *draw(const task *task, const gb_grid *input, gb_span right, outcome actual,
                  screen screen) {
    difference failure = {task, input, &(outcome){.answer = right}, &actual};
    g_autoptr(sheet) drawing = difference_sheet(&failure, screen.columns);
    GString *text = g_string_new(NULL);
    sheet_append_text(drawing, screen, text);
    return g_string_free(text, false);
}

static void check_drawing(const task *task, gb_grid input, gb_span right, outcome actual,
                          const char *expected) {
    g_autofree char *text = draw(task, &input, right, actual, PLAIN_SCREEN);
    assert_string_equal(text, expected);
}

static gb_grid small_map(void) {
    static unsigned char heights[] = "1991";
    return (gb_grid){2, 2, heights, {3}};
}

TEST(wrong_cells_are_bracketed) {
    check_drawing(lava, small_map(), SPAN("*991"),
                  (outcome){VERDICT_WRONG_ANSWER, .answer = SPAN("*99*")},
                  "input 2×2, force 3   expected   actual\n"
                  "1 9                   *  9       *  9\n"
                  "9 1                   9 [1]      9 [*]\n");
}

TEST(empty_garden_cells_show) {
    check_drawing(flowers, (gb_grid){1, 3, (unsigned char[]){"*  "}}, SPAN("*1 "),
                  (outcome){VERDICT_WRONG_ANSWER, .answer = SPAN("*  ")},
                  "input 1×3   expected    actual\n"
                  "* · ·        * [1] ·     * [·] ·\n");
}

TEST(a_crash_has_no_answer) {
    check_drawing(lava, small_map(), SPAN("*991"), (outcome){VERDICT_CRASH},
                  "input 2×2, force 3   expected   actual\n"
                  "1 9                  * 9        (no answer)\n"
                  "9 1                  9 1\n");
}

TEST(faults_in_whitespace_show) {
    check_drawing(
        lava, small_map(), SPAN("*991"),
        (outcome){VERDICT_WRONG_WHITESPACE, .answer = SPAN("*991"), .output = SPAN("*9\n 91\n\n")},
        "input 2×2, force 3   expected   actual\n"
        "1 9                    *9↵        *9↵\n"
        "9 1                  > 91↵      > ␣91↵\n"
        "                                > ↵\n"
        "\n␣ is a space, → a tab and ↵ the end of a line.\n");
}

TEST(text_answers_mark_lines_but_not_trailing_blanks) {
    check_drawing(floodit, (gb_grid){1, 2, (unsigned char[]){0, 11}, {12}}, SPAN("\13"),
                  (outcome){VERDICT_WRONG_ANSWER, .output = SPAN("1 \r\n3\r\n")},
                  "input 1×2, colours 12   expected   actual\n"
                  " 0 11                     1          1\n"
                  "                        > 11       > 3\n");
}

TEST(each_grid_of_an_input_is_drawn) {
    gb_grid second = {1, 1, (unsigned char[]){1}, {2}};
    check_drawing(floodit, (gb_grid){1, 1, (unsigned char[]){0}, {1}, &second}, SPAN(""),
                  (outcome){VERDICT_CRASH},
                  "input 1: 1×1, colours 1   input 2: 1×1, colours 2   expected   actual\n"
                  "0                         1                         0          (nothing)\n"
                  "\n");
}

TEST(a_large_grid_is_cut_around_its_first_difference) {
    enum { SIDE = 500, AREA = SIDE * SIDE };
    g_autofree char *right = g_strnfill(AREA, '9'), *wrong = g_strdup(right);
    wrong[300 * SIDE + 499] = wrong[AREA - 1] = '*';
    gb_grid input = {SIDE, SIDE, (unsigned char *)right};
    g_autofree char *text =
        draw(lava, &input, (gb_span){right, AREA},
             (outcome){VERDICT_WRONG_ANSWER, .answer = {wrong, AREA}}, (screen){80, NO_COLOURS});
    assert_non_null(strstr(text, " 9 [*]\n"));
    assert_non_null(strstr(text, "Cut to rows 291-310 and columns 492-500 of 500×500.\n"));
    assert_non_null(strstr(text, "Wrong cells in the whole grid: 2.\n"));
}

TEST(no_byte_of_an_answer_reaches_the_terminal_raw) {
    gb_grid input = small_map();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 400; round++) {
        char bytes[200];
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = (char)g_rand_int(random);
        }
        outcome as_cells = {VERDICT_WRONG_ANSWER, .answer = {bytes, 4}};
        outcome as_text = {VERDICT_WRONG_ANSWER, .output = {bytes, sizeof bytes}};
        g_autofree char *text =
            draw(lava, &input, SPAN("*991"), round % 2 ? as_cells : as_text, PLAIN_SCREEN);
        assert_true(g_utf8_validate(text, -1, NULL));
        for (const char *at = text; *at; at = g_utf8_offset_to_pointer(at, 1)) {
            assert_true(*at == '\n' || g_unichar_isprint(g_utf8_get_char(at)));
        }
    }
}

TEST(every_colour_of_a_board_is_distinct) {
    for (unsigned i = 0; i < GB_FLOODIT_MAX_COLOURS; i++) {
        for (unsigned k = 0; k < i; k++) {
            assert_int_not_equal(palette_colour(i), palette_colour(k));
        }
    }
}

TEST(a_replay_says_when_each_cell_joins) {
    gb_grid board = {3, 3, (unsigned char[]){0, 1, 0, 2, 1, 3, 0, 2, 2}};
    uint32_t joined[9];
    floodit_style.replay(&board, SPAN("\1\0\2"), joined);
    assert_memory_equal(joined, ((uint32_t[]){0, 1, 2, 3, 1, NEVER_JOINED, NEVER_JOINED, 3, 3}),
                        sizeof joined);
}

TEST(numbers_round_into_the_right_unit) {
    assert_string_equal(time_text(999.4).text, "999 ns");
    assert_string_equal(time_text(999.6).text, "1.00 µs");
    assert_string_equal(time_text(99.96e6).text, "100 ms");
    assert_string_equal(time_text(3.6e12).text, "3,600 s");
    assert_string_equal(amount_text(250000).text, "250k");
    assert_string_equal(count_text(UINT64_MAX).text, "18,446,744,073,709,551,615");
}

TEST(markdown_stays_text) {
    g_autoptr(GString) text = g_string_new(NULL);
    markdown_append_text(text, "1. <b>|`a`*[x](http://y)\n");
    assert_string_equal(text->str, "1\\. &lt;b&gt;\\|\\`a\\`\\*\\[x\\](http\\://y)\\\\x0a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_cells_are_bracketed),
        cmocka_unit_test(empty_garden_cells_show),
        cmocka_unit_test(a_crash_has_no_answer),
        cmocka_unit_test(faults_in_whitespace_show),
        cmocka_unit_test(text_answers_mark_lines_but_not_trailing_blanks),
        cmocka_unit_test(each_grid_of_an_input_is_drawn),
        cmocka_unit_test(a_large_grid_is_cut_around_its_first_difference),
        cmocka_unit_test(no_byte_of_an_answer_reaches_the_terminal_raw),
        cmocka_unit_test(every_colour_of_a_board_is_distinct),
        cmocka_unit_test(a_replay_says_when_each_cell_joins),
        cmocka_unit_test(numbers_round_into_the_right_unit),
        cmocka_unit_test(markdown_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
