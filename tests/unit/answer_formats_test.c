#include "tests/support/texts.h"
#include "tests/support/unit.h"

typedef struct output_case {
    const char *output;
    gb_ruling ruling;
    const char *reason;
} output_case;

#define ASSERT_RULINGS(problem, input, json, ...)                                                  \
    assert_rulings(&(problem), input, json, (output_case[]){__VA_ARGS__, {0}})

static void assert_rulings(const gb_problem *problem, const char *text, bool json,
                           const output_case *cases) {
    gb_grid input;
    gb_message why;
    assert_int_equal(problem->read_input(problem, span_of(text), (gb_dialect){0}, &input, &why),
                     GB_OK);
    gb_text expected = answer_by(&problem->variants[0], &input);
    for (; cases->output; cases++) {
        gb_ruling ruling = rule_on_output(problem, &input, gb_text_span(&expected),
                                          span_of(cases->output), (gb_dialect){.json = json}, &why);
        if (ruling != cases->ruling || (cases->reason && !strstr(why.text, cases->reason))) {
            fail_msg("'%s' was ruled %d: %s\n", cases->output, ruling, why.text);
        }
    }
    gb_text_free(&expected);
    gb_grid_free(&input);
}

/* clang-format off */
TEST(lava_outputs) {
    ASSERT_RULINGS(gb_lava_problem, "2 4\n19\n91\n", false,
        {"*9\n91\n", GB_RIGHT, NULL},
        {"*9\n91", GB_RIGHT, NULL},
        {"*9 \t\r\n91\r\n\n \n", GB_RIGHT, NULL},
        {"\n*9\n91\n", GB_WRONG_WHITESPACE, "an empty line comes before row 1"},
        {"*9\n\n91\n", GB_WRONG_WHITESPACE, "before row 2"},
        {" *9\n91\n", GB_WRONG_WHITESPACE, "row 1 has blanks"},
        {"* 9\n9 1\n", GB_WRONG_WHITESPACE, "row 1 has blanks"},
        {"*991\n", GB_WRONG_WHITESPACE, "row 1 has 4 cells"},
        {"\n19\n91\n", GB_WRONG, "row 1, column 1 is '1', but should be '*'"},
        {"*9\n9*\n", GB_WRONG, "row 2, column 2 is '*', but should be '1': the lava has no way"},
        {"**\n*1\n", GB_WRONG, "higher than F (2 wrong cells)"},
        {"", GB_WRONG, "has 0 rows"},
        {"*9\n9\n", GB_WRONG, "row 2 has 1 cell,"},
        {"*9\n91\ndone\n", GB_WRONG, "extra output on line 3"});
}

TEST(flowers_outputs) {
    ASSERT_RULINGS(gb_flowers_problem, "*  \n   \n", false,
        {"*1 \n11 \n", GB_RIGHT, NULL},
        {"*1 \r\n11 ", GB_RIGHT, NULL},
        {"\n*1 \n11 \n", GB_WRONG_WHITESPACE, "empty line"},
        {"*1\n11\n", GB_WRONG, "spaces count"},
        {"*1  \n11  \n", GB_WRONG, "spaces count"},
        {"*1.\n11.\n", GB_WRONG, "is '.', but should be a space"});
    ASSERT_RULINGS(gb_flowers_problem, "*··\n", false,
        {"*1·\n", GB_RIGHT, NULL},
        {"*1\xB7\n", GB_WRONG, "column 3"},
        {"*··\n", GB_WRONG, "is '·' (U+00B7), but should be '1'"});
    ASSERT_RULINGS(gb_flowers_problem, "", false,
        {"", GB_RIGHT, NULL},
        {"\n", GB_RIGHT, NULL},
        {" \n", GB_WRONG, "extra output"});
    ASSERT_RULINGS(gb_flowers_problem, "\n\n\n", false,
        {"\n\n\n", GB_RIGHT, NULL},
        {"\n\n", GB_RIGHT, NULL},
        {"", GB_WRONG, "should have 3"});
}

TEST(flowers_json_outputs) {
    ASSERT_RULINGS(gb_flowers_problem, "*  \n   \n", true,
        {"[\"*1.\",\"11.\"]\n", GB_RIGHT, NULL},
        {"[\"*1.\",\"11.\"] \r\n", GB_RIGHT, NULL},
        {"[\n  \"*1.\",\n  \"11.\"\n]\n", GB_WRONG_WHITESPACE, "compact"},
        {"[\"*1 \",\"11 \"]\n", GB_WRONG, "not written '.'"},
        {"[\"*1.\",\"1..\"]\n", GB_WRONG, "row 2, column 2"},
        {"[\"*1.\"]\n", GB_WRONG, "has 1 row,"},
        {"[\"*1.\",\"11.\",\"\"]\n", GB_WRONG, "has 3 rows"},
        {"[\"*1.\",\"11.\",]\n", GB_WRONG, "double quotes"},
        {"[\"*1.\",\"11.\"][]\n", GB_WRONG, "nothing after"},
        {"*1.\n11.\n", GB_WRONG, "expected '['"});
    ASSERT_RULINGS(gb_flowers_problem, "", true,
        {"[]\n", GB_RIGHT, NULL}, {"[\"\"]\n", GB_WRONG, NULL}, {"", GB_WRONG, NULL});
    ASSERT_RULINGS(gb_flowers_problem, "\n", true,
        {"[\"\"]\n", GB_RIGHT, NULL}, {"[]\n", GB_WRONG, NULL});
}

TEST(floodit_outputs) {
    ASSERT_RULINGS(gb_floodit_problem, "2 2\n12\n0 1\n11 0\n", false,
        {"3\n1 11 0\n", GB_RIGHT, NULL},
        {"3\n11 0 1", GB_RIGHT, NULL},
        {"3 \r\n1 0 11 \r\n\n", GB_RIGHT, NULL},
        {"\n3\n1 11 0\n", GB_WRONG_WHITESPACE, "before the count"},
        {"3 1 11 0\n", GB_WRONG_WHITESPACE, "line after the count"},
        {"3\n\n1 11 0\n", GB_WRONG_WHITESPACE, "line after the count"},
        {"3\n1\n11\n0\n", GB_WRONG_WHITESPACE, "one line"},
        {"4\n5 1 11 0\n", GB_WRONG, "not minimal: 4 moves, where 3"},
        {"2\n1 11\n", GB_WRONG, "row 2, column 2 is still 0"},
        {"3\n1 1 0\n", GB_WRONG, "move 2 is 1, the colour that the top-left cell already has"},
        {"3\n1 12 0\n", GB_WRONG, "move 2 is '12'"},
        {"3\n1 267 0\n", GB_WRONG, "move 2 is '267'"},
        {"2\n1 11 0\n", GB_WRONG, "the count says 2"},
        {"3\n", GB_WRONG, "lists 0"},
        {"3\n1 11 0\nbye\n", GB_WRONG, "extra output"},
        {"Moves: 3\n", GB_WRONG, "'Moves:'"},
        {"", GB_WRONG, "empty"});
    ASSERT_RULINGS(gb_floodit_problem, "1 2\n2\n1 1\n", false,
        {"0\n\n", GB_RIGHT, NULL},
        {"0", GB_RIGHT, NULL},
        {"1\n0\n", GB_WRONG, "not minimal"});
}
/* clang-format on */

TEST(an_answer_shorter_than_the_expected_one_blames_the_expected_one) {
    gb_grid board = {.rows = 1, .cols = 2, .cells = (unsigned char[]){0, 1}, .numbers = {3}};
    gb_message why;
    assert_int_equal(
        gb_floodit_problem.check(&gb_floodit_problem, &board, span_of("\2\1"), span_of("\1"), &why),
        GB_CHECKER_FAILED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lava_outputs),
        cmocka_unit_test(flowers_outputs),
        cmocka_unit_test(flowers_json_outputs),
        cmocka_unit_test(floodit_outputs),
        cmocka_unit_test(an_answer_shorter_than_the_expected_one_blames_the_expected_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
