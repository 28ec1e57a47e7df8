#include "bench/custom/answers.h"
#include "gen/random.h"
#include "solvers/base/grid.h"
#include "tests/support/custom.h"
#include "tests/support/texts.h"
#include "tests/support/unit.h"

#define ROOMS "header = rows cols\nsize = 1..9\nopen = .\nwalls = #\n"

static custom_problem load(const char *text) {
    gb_message why;
    custom_problem problem = problem_from_text(span_of(text), &why);
    if (!problem.description) {
        fail_msg("%s\nline %zu: %s\n", text, why.line, why.text);
    }
    return problem;
}

static void assert_strictly_valid(const custom_problem *problem, gb_grid *grid) {
    gb_message why;
    assert_int_equal(gen_fit_text(&problem->description->rules.domain, grid), GB_OK);
    if (!survives_text(problem, grid, true, &why)) {
        fail_msg("%zu:%zu: %s\n", why.line, why.column, why.text);
    }
}

static void damage(const gen_domain *domain, gb_grid *grid, gen_random *random) {
    unsigned char symbols[256];
    size_t count = domain->symbols(domain, grid, symbols);
    grid->rows -= grid->rows > domain->least_rows;
    grid->numbers[0] = domain->number_count > 0 ? INT_MAX : 0;
    for (int i = 0; i < 5; i++) {
        size_t cell = gen_below(random, gb_grid_area(grid));
        grid->cells[cell] = symbols[gen_below(random, count)];
    }
}

TEST(generated_and_repaired_inputs_are_strictly_valid) {
    gen_random random = {1};
    gb_grid grid = {0};
    for (const char *const *file = sample_problem_files; *file; file++) {
        custom_problem problem = load(*file);
        const gen_domain *domain = &problem.description->rules.domain;
        size_t repaired = 0;
        for (size_t i = 0; i < 600; i++) {
            size_t rows = gen_between(&random, domain->least_rows, 14);
            size_t cols = gen_between(&random, domain->least_cols, 14);
            gen_recipe recipe =
                gen_plain_recipe(domain->families[i % domain->family_count], rows, cols, i);
            recipe.orientation = (int)(i % GEN_ORIENTATIONS);
            if (gen_build(domain, &recipe, &grid) == GB_OK) {
                assert_true(grid.rows == rows && grid.cols == cols);
                assert_strictly_valid(&problem, &grid);
                damage(domain, &grid, &random);
                if (domain->repair(domain, &grid)) {
                    assert_strictly_valid(&problem, &grid);
                    repaired++;
                }
            }
        }
        assert_true(repaired > 500);
        description_free(problem.description);
    }
    gb_grid_free(&grid);
}

TEST(two_markers_take_the_ends_of_a_timed_corridor) {
    custom_problem problem = load(ROOMS "markers = A B\n");
    const gen_domain *domain = &problem.description->rules.domain;
    gen_recipe recipe = gen_plain_recipe(gen_find_family(domain, "spiral"), 9, 9, 1);
    gb_grid grid = {0};
    assert_int_equal(gen_build(domain, &recipe, &grid), GB_OK);
    assert_int_equal(grid.cells[0], 'A');
    assert_int_equal(grid.cells[40], 'B');
    recipe.rows = recipe.cols = 1;
    assert_int_equal(gen_build(domain, &recipe, &grid), GB_INVALID);
    gb_grid_free(&grid);
    description_free(problem.description);
}

TEST(symbols_are_read_as_people_write_them) {
    static const char *const cases[][2] = {
        {"#", "#"},
        {";", ";"},
        {"# ; a wall", "#"},
        {"X # ; two walls", "X#"},
        {"X  # a wall", "X"},
        {"\"#\"", "#"},
        {"'#', ';'", "#;"},
        {"“#”", "#"},
        {"A, B", "AB"},
        {"A,B", "AB"},
        {"AB", "AB"},
        {"x ,", "x,"},
        {"a..d 0-2", "abcd012"},
        {"\" \" =", " ="},
        {"1 to 3", "123"},
        {"1 - 3", "123"},
        {"\"A B\"", "AB"},
        {"'a-c' # few", "abc"},
        {"[a-bA-B]", "abAB"},
        {"A and B", "AB"},
        {"none", ""},
        {"1 .. 3 x - z", "123x-z"},
        {"# space", "# "},
        {"\"", "\""},
    };
    for (size_t i = 0; i < GB_COUNT(cases); i++) {
        g_autofree char *text = g_strdup_printf("\xEF\xBB\xBF[grid]\r\n; note\r\n  HEADER: Height, "
                                                "Width # n m\r\n\tSize = \"1 to 9\"\r\n"
                                                "open=.\r\nWall = %s",
                                                cases[i][0]);
        custom_problem problem = load(text);
        const gen_symbols *walls = &problem.description->rules.walls;
        g_autofree char *read = g_strndup((const char *)walls->cells, walls->count);
        assert_string_equal(read, cases[i][1]);
        description_free(problem.description);
    }
}

typedef struct refusal {
    const char *text;
    size_t line;
    const char *cause;
} refusal;

static void assert_refusal(const refusal *wanted, const gb_message *why) {
    if (why->line != wanted->line || !strstr(why->text, wanted->cause)) {
        fail_msg("%s\nis refused with %zu: %s\n", wanted->text, why->line, why->text);
    }
}

TEST(mistakes_in_a_file_get_line_and_cause) {
    static const refusal cases[] = {
        {ROOMS "refrence = a.c", 5, "did you mean 'reference'"},
        {ROOMS "Open = x", 5, "already set on line 3"},
        {ROOMS "\nborder", 6, "KEY = VALUE"},
        {ROOMS "rows = 9..1", 5, "backwards"},
        {ROOMS "rows = 1..1.000", 5, "such as 1..1000"},
        {ROOMS "cols = 0..5", 5, "within 1..32768"},
        {ROOMS "markers = A #", 5, "'#' is listed twice"},
        {ROOMS "markers = A\u202fB\nseparator = space", 5, "cannot be a symbol"},
        {ROOMS "markers = A,", 5, "comma"},
        {ROOMS "markers = 5..12", 5, "separator = space"},
        {ROOMS "markers = 1..10^18", 5, "32-bit"},
        {ROOMS "markers = 1..size", 5, "cannot depend on the size"},
        {ROOMS "markers = A..z", 5, "mix capital and small"},
        {"open = .\nheader = none\nsize = 1..5\ncases = counted", 4, "need a header"},
        {ROOMS "markers = 0.5..1.5", 5, "whole numbers"},
        {ROOMS "markers = 1..1,000", 5, "whole numbers"},
        {ROOMS "rows = 9", 5, "1..9 for at most 9"},
        {ROOMS "1 <= rows <= 9", 5, "'rows = 1..1000'"},
        {"open = .\nheader = cols\nsize = 1..5", 2, "which numbers are the size"},
        {ROOMS "cases = many", 5, "one, counted"},
        {ROOMS "most-cases = 4", 5, "has one case"},
        {ROOMS "time-limit = soon", 5, "such as 2s"},
        {ROOMS "force = 1..9", 5, "neither a number of the header"},
        {ROOMS "name = \xE9", 5, "UTF-8"},
        {"open = .\nheader = n m\nn = 1..5\nm = 1..5", 2, "which numbers are the size"},
        {"open = .\nheader = size k\nsize = 1..5", 2, "k has no range"},
        {"open = .\nheader = rows cols\nrows = 1..5", 2, "'cols = 1..1000'"},
        {"open = .\nheader = size\nsize = 1..5\nborder = yes", 4, "needs a wall"},
        {"open = .\nheader = size\nsize = 1\nmarkers = AB", 4, "no room"},
        {"header = size\nsize = 1..5", 0, "'open = .'"},
    };
    for (size_t i = 0; i < GB_COUNT(cases); i++) {
        gb_message why;
        assert_null(problem_from_text(span_of(cases[i].text), &why).description);
        assert_refusal(&cases[i], &why);
    }
}

static gb_status read_text(const custom_problem *problem, const char *text, bool strict,
                           gb_text *clean, gb_message *why) {
    gb_grid grid;
    gb_dialect dialect = {.strict = strict};
    gb_status status = read_custom_input(&problem->base, span_of(text), dialect, &grid, why);
    if (status == GB_OK) {
        write_custom_input(&problem->base, &grid, dialect, clean);
        gb_grid_free(&grid);
    }
    return status;
}

TEST(untidy_inputs_are_read_unless_strict) {
    static const char tidy[] = "2 1\n1 0\n1 2\n0\n1\n0 0\n";
    static const char *const untidy[] = {"\xEF\xBB\xBF"
                                         "2 1\r\n1 0\r\n1 2\r\n0\r\n1\r\n0 0",
                                         "Input 1:\n\n 2,1\n\n1\t0 \n1 2\n0\n1\n0 0\n\n",
                                         "2 1 1 0 1 2 0 1 0 0\n", "2 1\n10\n1 2\n0\n1\n"};
    custom_problem problem = load(sample_problem_files[1]);
    for (size_t i = 0; i < GB_COUNT(untidy); i++) {
        gb_text clean = {0};
        gb_message why;
        assert_int_equal(read_text(&problem, untidy[i], true, &clean, &why), GB_INVALID);
        assert_int_equal(read_text(&problem, untidy[i], false, &clean, &why), GB_OK);
        assert_int_equal(clean.length, strlen(tidy));
        assert_memory_equal(clean.bytes, tidy, clean.length);
        gb_text_free(&clean);
    }
    description_free(problem.description);
}

TEST(numbers_of_a_wide_range_are_passed_on_exactly) {
    static const char text[] = "2 2 1 0\n-123456789 x\n7 999999990\n";
    custom_problem problem = load(sample_problem_files[5]);
    gb_text clean = {0};
    gb_message why;
    assert_int_equal(read_text(&problem, text, true, &clean, &why), GB_OK);
    assert_memory_equal(clean.bytes, text, strlen(text));
    assert_int_equal(read_text(&problem, "1 1 1 0\n1000000001\n", false, NULL, &why), GB_INVALID);
    assert_non_null(strstr(why.text, "-1000000000..1000000000 x, but found '1000000001'"));
    gb_text_free(&clean);
    description_free(problem.description);
}

TEST(a_number_may_be_bound_by_the_size) {
    static const struct {
        const char *range;
        int most;
    } cases[] = {{"1..rows", 4},         {"0 to cols - 1", 6}, {"1-min(rows, cols)", 4},
                 {"1..rows * cols", 28}, {"0..cells+1", 29},   {"-5..2*10^5", 200000},
                 {"-9..-3", -3},         {"1e9", 1000000000}};
    for (size_t i = 0; i < GB_COUNT(cases); i++) {
        g_autofree char *text =
            g_strdup_printf("header = rows cols k\nsize = 1..9\nopen = .\nk = %s", cases[i].range);
        description *description = load(text).description;
        assert_int_equal(gen_number_ceiling(&description->rules, 0, &(gb_grid){4, 7}),
                         cases[i].most);
        description_free(description);
    }
}

TEST(the_exhaustive_family_lists_each_grid_once) {
    custom_problem problem =
        load("header = rows cols\nsize = 3..9\nopen = . M\nwalls = #\nmarkers = AB\nborder = yes");
    const gen_domain *domain = &problem.description->rules.domain;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gb_grid grid = {0};
    assert_int_equal(gen_exhaustive_count(domain, 3, 3), 0);
    assert_int_equal(gen_exhaustive_count(domain, 4, 4), 4 * 3 * 3 * 3);
    for (uint64_t seed = 0; seed < gen_exhaustive_count(domain, 4, 4); seed++) {
        gen_recipe recipe = gen_plain_recipe(gen_exhaustive_family(domain), 4, 4, seed);
        assert_int_equal(gen_build(domain, &recipe, &grid), GB_OK);
        assert_strictly_valid(&problem, &grid);
        assert_true(g_hash_table_add(seen, g_strndup((char *)grid.cells, 16)));
    }
    gb_grid_free(&grid);
    description_free(problem.description);
}

TEST(bad_inputs_get_line_and_cause) {
    static const refusal cases[] = {
        {"", 1, "is empty"},
        {"3 -4\n", 1, "columns must be a whole number"},
        {"3 3 3\n###\n", 1, "header to end"},
        {"30000 30000\n#\n", 2, "too few cells"},
        {"3 3\n###\n#A##\n###\n", 3, "too many cells"},
        {"3 3\n###\n#A#\n", 4, "too few rows"},
        {"3 3\n###\n#A#\n###\n###\n", 5, "too many rows"},
        {"3 3\n###\n#x#\n###\n", 3, "symbols # . A, but found 'x'"},
        {"3 3\n###\n#A.\n###\n", 3, "border"},
        {"3 4\n####\n#AA#\n####\n", 3, "a second 'A'"},
        {"3 3\n###\n#.#\n###\n", 4, "no 'A'"},
    };
    custom_problem problem = load(ROOMS "markers = A\nborder = yes\n");
    for (size_t i = 0; i < GB_COUNT(cases); i++) {
        gb_message why;
        assert_int_equal(read_text(&problem, cases[i].text, false, NULL, &why), GB_INVALID);
        assert_refusal(&cases[i], &why);
    }
    description_free(problem.description);
}

TEST(answers_may_differ_only_at_the_ends_of_lines) {
    static const struct {
        const char *output;
        gb_ruling ruling;
    } cases[] = {
        {"1 2\n3", GB_RIGHT},
        {"1 2 \r\n3\t\r\n\n", GB_RIGHT},
        {"\n1 2\n3\n", GB_WRONG_WHITESPACE},
        {"1  2\n3\n", GB_WRONG_WHITESPACE},
        {"1 2\n 3\n", GB_WRONG_WHITESPACE},
        {"1 2 3\n", GB_WRONG_WHITESPACE},
        {"12\n3\n", GB_WRONG},
        {"1 2\n", GB_WRONG},
        {"1 2\n3\n4\n", GB_WRONG},
    };
    for (size_t i = 0; i < GB_COUNT(cases); i++) {
        gb_message why;
        assert_int_equal(compare_answers(span_of("1 2\n3\n"), span_of(cases[i].output), &why),
                         cases[i].ruling);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_and_repaired_inputs_are_strictly_valid),
        cmocka_unit_test(two_markers_take_the_ends_of_a_timed_corridor),
        cmocka_unit_test(symbols_are_read_as_people_write_them),
        cmocka_unit_test(mistakes_in_a_file_get_line_and_cause),
        cmocka_unit_test(untidy_inputs_are_read_unless_strict),
        cmocka_unit_test(numbers_of_a_wide_range_are_passed_on_exactly),
        cmocka_unit_test(a_number_may_be_bound_by_the_size),
        cmocka_unit_test(the_exhaustive_family_lists_each_grid_once),
        cmocka_unit_test(bad_inputs_get_line_and_cause),
        cmocka_unit_test(answers_may_differ_only_at_the_ends_of_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
