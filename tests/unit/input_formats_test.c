#include "tests/support/texts.h"
#include "tests/support/unit.h"

#include <glib.h>

#define BOM "\xEF\xBB\xBF"
#define NBSP "\xC2\xA0"
#define LAVA "3 4\n123\n456\n789\n"
#define GARDEN " * \n*  \n"
#define BOARD "2 3\n12\n0 11 2\n3 4 10\n"

static const gb_dialect lenient = {0};
static const gb_dialect strict = {.strict = true};

static const struct {
    const char *problem, *text, *clean;
} accepted[] = {
    {"lava", "3 4\r\n123\r\n456\r\n789\r\n", LAVA},
    {"lava", "3 4\r123\r456\r789\r", LAVA},
    {"lava", BOM LAVA, LAVA},
    {"lava", "3 4\n123\n456\n789", LAVA},
    {"lava", LAVA "\n\r\n \n", LAVA},
    {"lava", "\n3\n\n4\n123\n\n456\n \t\n789\n", LAVA},
    {"lava", "  3\t4 \n 123\n456 \n\t789\t\n", LAVA},
    {"lava", "3,4,\n1,2,3\n4;5;6\n7" NBSP "8, 9\n", LAVA},
    {"lava", "Entrada\n" LAVA, LAVA},
    {"lava", BOM "Exemplo 1:\r\n\r\nSaída à parte\n" LAVA, LAVA},
    {"lava", "3 4 123 456 789", LAVA},
    {"lava", "3 4 1 2 3 4 5 6 7 8 9\n", LAVA},
    {"lava", "3 4 123456789\n", LAVA},
    {"lava", "Exemplo 1: 3 4 123 456 789\n", LAVA},
    {"lava", "Entrada 3 4 123 456 789\n", LAVA},
    {"lava", "1 0\n0\n", "1 0\n0\n"},
    {"flowers", " * \r\n*  \r\n", GARDEN},
    {"flowers", BOM " * \n*  ", GARDEN},
    {"flowers", GARDEN "\n\r\n", GARDEN},
    {"flowers", "·*.\r\n* ·", "·*.\n* ·\n"},
    {"flowers", "*\r\r\r\n", "*\n"},
    {"flowers", BOM, ""},
    {"flowers", "\r\n\r\n", "\n\n"},
    {"floodit", BOM "2 3\r\n12\r\n0 11 2\r\n3 4 10", BOARD},
    {"floodit", "Exemplo 1:\n2 3 12\n\n 0\t11  2 \n3," NBSP "4;10\n\n", BOARD},
    {"floodit", "2 3 12 0 11 2 3 4 10\n", BOARD},
    {"floodit", "2 3\n012\n00 11 02\n3 4 10\n", BOARD},
    {"floodit", "1 3\n256\n255 100 0\n", "1 3\n256\n255 100 0\n"},
};

typedef struct refusal {
    const char *problem, *text;
    size_t line, column;
    const char *cause;
} refusal;

static const refusal refused[] = {
    {"lava", "", 1, 1, "is empty"},
    {"lava", "3\n", 1, 2, "expected the force F"},
    {"lava", "3 4\n123\n456\n", 4, 1, "too few rows"},
    {"lava", LAVA "123\n", 5, 1, "too many rows"},
    {"lava", "3 4\n123\n45\n6789\n", 3, 3, "too few cells"},
    {"lava", "3 4\n1234\n56\n789\n", 2, 4, "too many cells"},
    {"lava", "3 4 1234 56 789", 1, 5, "neither one height"},
    {"lava", "3 4\n10 2\n456\n789\n", 2, 1, "neither one height"},
    {"lava", "3 4\n123\n4x6\n789\n", 3, 2, "'x'"},
    {"lava", "3 4\n123\n456*\n789\n", 3, 4, "'*'"},
    {"lava", "3 4\n1" NBSP "2" NBSP "é\n", 2, 5, "U+00E9"},
    {"lava", "3 4\n12\xE9\n", 2, 3, "not UTF-8"},
    {"lava",
     "Sa\xED"
     "da\n" LAVA,
     1, 3, "not UTF-8"},
    {"lava",
     "\xFF\xFE"
     "3",
     1, 1, "UTF-16"},
    {"lava", "1 10\n1\n", 1, 3, "from 0 to 9"},
    {"lava", "1 -1\n1\n", 1, 3, "negative"},
    {"lava", "-1 1\n1\n", 1, 1, "negative"},
    {"lava", "0 1\n", 1, 1, "too small"},
    {"lava", "1.5 1\n1\n", 1, 2, "a whole number"},
    {"lava", "x 1\n1\n", 1, 1, "a whole number"},
    {"lava", "18446744073709551617 1\n1\n", 1, 1, "too large"},
    {"lava", "32769 1\n", 1, 1, "from 1 to 32768"},
    {"lava", "32768 1\n1\n", 2, 2, "too few cells"},
    {"lava", "2 2 5\n11\n11\n", 1, 5, "header to end"},
    {"flowers", " * \n*\n", 2, 2, "stripped trailing spaces"},
    {"flowers", "··\n···\n", 2, 3, "unequal length"},
    {"flowers", "*\n\n*\n", 2, 1, "unequal length"},
    {"flowers", "\n*\n", 2, 1, "unequal length"},
    {"flowers", "·1\n", 1, 2, "'1'"},
    {"flowers", "*\t\n", 1, 2, "a tab"},
    {"flowers", "*\xB7\n", 1, 2, "not UTF-8"},
    {"flowers", "*\xC2\n", 1, 2, "not UTF-8"},
    {"flowers", "*" NBSP "\n", 1, 2, "no-break space"},
    {"floodit", "1 3\n2\n0 1 2\n", 3, 5, "2 is too large"},
    {"floodit", "2 2\n3\n1 3\n2 1\n", 3, 3, "run from 1 to 3"},
    {"floodit", "1 2\n2\n0 -1\n", 3, 3, "negative"},
    {"floodit", "1 2\n2\n0 4294967296\n", 3, 3, "too large"},
    {"floodit", "2 2\n2\n0 1 0\n1\n", 3, 5, "too many cells"},
    {"floodit", "2 2\n2\n0 1\n", 4, 1, "too few rows"},
    {"floodit", "2 2 2 0 1 0", 1, 12, "too few cells"},
    {"floodit", "2 2\n1 0\n0 1\n", 2, 3, "missing"},
    {"floodit", "1 4097\n2\n", 1, 3, "from 1 to 4096"},
    {"floodit", "1 1\n257\n0\n", 2, 1, "from 1 to 256"},
    {"floodit", "1 1\n0\n0\n", 2, 1, "from 1 to 256"},
};

static const refusal refused_if_strict[] = {
    {"lava", "1 1\r\n1\r\n", 1, 4, "CRLF"},
    {"lava", BOM LAVA, 1, 1, "byte-order mark"},
    {"lava", "1 1\n1", 2, 2, "the end of the line"},
    {"lava", LAVA "\n", 5, 1, "the end of the text"},
    {"lava", "1  1\n1\n", 1, 3, "a space"},
    {"lava", "01 1\n1\n", 1, 1, "'0'"},
    {"lava", "2 1\n11\n10\n", 3, 2, "from 1 to 9"},
    {"lava", "501 1\n", 1, 1, "from 1 to 500"},
    {"flowers", "*\n\n", 2, 1, "the end of the text"},
    {"floodit", "1 1 1\n0\n", 1, 4, "a space"},
    {"floodit", "1 2\n1\n0 0 \n", 3, 4, "a space"},
    {"floodit", "401 1\n", 1, 1, "from 1 to 400"},
    {"floodit", "1 1\n101\n0\n", 2, 1, "from 1 to 100"},
};

static gb_status read_text(const char *name, const char *text, gb_dialect dialect, gb_text *clean,
                           gb_message *why) {
    const gb_problem *problem = gb_find_problem(name);
    assert_true(short_cut_agrees(problem, span_of(text)));
    gb_grid input;
    gb_status status = problem->read_input(problem, span_of(text), dialect, &input, why);
    if (status == GB_OK) {
        problem->write_input(problem, &input, dialect, clean);
        gb_grid_free(&input);
    }
    return status;
}

static void assert_reads_as(const char *name, const char *text, gb_dialect dialect,
                            const char *expected) {
    gb_text clean = {0};
    gb_message why = {0};
    if (read_text(name, text, dialect, &clean, &why) != GB_OK ||
        !spans_equal(gb_text_span(&clean), span_of(expected))) {
        fail_msg("%s misread %s: %s\n", name, text, why.text);
    }
    gb_text_free(&clean);
}

static void assert_refused(refusal refusal, gb_dialect dialect) {
    gb_text clean = {0};
    gb_message why = {0};
    if (read_text(refusal.problem, refusal.text, dialect, &clean, &why) == GB_OK ||
        why.line != refusal.line || why.column != refusal.column ||
        !strstr(why.text, refusal.cause)) {
        fail_msg("%.80s gave %zu:%zu: %s\n", refusal.text, why.line, why.column, why.text);
    }
}

TEST(files_as_people_bring_them_read_as_the_clean_file) {
    for (size_t i = 0; i < GB_COUNT(accepted); i++) {
        assert_reads_as(accepted[i].problem, accepted[i].text, lenient, accepted[i].clean);
    }
}

TEST(bad_files_get_line_column_and_cause) {
    for (size_t i = 0; i < GB_COUNT(refused); i++) {
        assert_refused(refused[i], lenient);
    }
}

TEST(strict_takes_only_the_exact_format_and_limits) {
    assert_reads_as("lava", LAVA, strict, LAVA);
    assert_reads_as("flowers", GARDEN, strict, GARDEN);
    assert_reads_as("floodit", BOARD, strict, BOARD);
    for (size_t i = 0; i < GB_COUNT(refused_if_strict); i++) {
        assert_refused(refused_if_strict[i], strict);
    }
}

static char *repeated(const char *piece, size_t count) {
    GString *text = g_string_new("");
    while (count-- > 0) {
        g_string_append(text, piece);
    }
    return g_string_free(text, false);
}

TEST(a_garden_may_reach_the_limit_but_not_pass_it) {
    const char *pieces[] = {"*", "·", "*\n", "\n"};
    for (size_t i = 0; i < GB_COUNT(pieces); i++) {
        bool tall = strchr(pieces[i], '\n');
        g_autofree char *largest = repeated(pieces[i], GB_MAX_SIDE);
        g_autofree char *clean = g_strconcat(largest, tall ? "" : "\n", NULL);
        assert_reads_as("flowers", largest, lenient, clean);
        g_autofree char *past = repeated(pieces[i], GB_MAX_SIDE + 1);
        assert_refused((refusal){"flowers", past, tall ? GB_MAX_SIDE + 1 : 1,
                                 tall ? 1 : GB_MAX_SIDE + 1, "too large"},
                       lenient);
    }
}

/* Rows are checked and packed a vector at a time, so every width and place is its own case. */
TEST(a_bad_cell_is_found_at_every_place_in_a_row) {
    const char *cells[] = {"*", ".", "·", " ", "·", "·", " "};
    for (size_t width = 1; width <= 80; width++) {
        for (size_t bad = 0; bad <= width; bad++) {
            g_autoptr(GString) garden = g_string_new("");
            g_autoptr(GString) map = g_string_new("");
            g_string_printf(map, "%zu 5\n", width);
            for (size_t col = 0; col < width; col++) {
                g_string_append(garden,
                                col == bad ? "\xC2" : cells[(col + width) % GB_COUNT(cells)]);
                g_string_append_c(map, col == bad ? ':' : '9');
            }
            g_string_append_c(garden, '\n');
            if (bad < width) {
                assert_refused((refusal){"flowers", garden->str, 1, bad + 1, "0xC2"}, lenient);
                assert_refused((refusal){"lava", map->str, 2, bad + 1, "':'"}, lenient);
            } else {
                g_autofree char *rows = repeated(garden->str, 3);
                assert_reads_as("flowers", rows, strict, rows);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_as_people_bring_them_read_as_the_clean_file),
        cmocka_unit_test(bad_files_get_line_column_and_cause),
        cmocka_unit_test(strict_takes_only_the_exact_format_and_limits),
        cmocka_unit_test(a_garden_may_reach_the_limit_but_not_pass_it),
        cmocka_unit_test(a_bad_cell_is_found_at_every_place_in_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
