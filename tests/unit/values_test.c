#include "bench/cli/nearest.h"
#include "bench/cli/values.h"
#include "tests/support/unit.h"

TEST(sizes_read_as_people_type_them) {
    size_list list = {0};
    assert_null(read_sizes("500X400, 7,3 × 9", &list));
    assert_int_equal(list.count, 3);
    assert_memory_equal(list.sizes, ((grid_size[]){{500, 400}, {7, 7}, {3, 9}}),
                        3 * sizeof(grid_size));
}

TEST(bad_sizes_are_refused) {
    const char *bad[] = {"",  "x", "5x", "-5", "5x5x5", "1.5", "1,000", "99999999999999999999",
                         NULL};
    for (const char **text = bad; *text; text++) {
        assert_non_null(read_sizes(*text, &(size_list){0}));
    }
}

TEST(times_take_units) {
    const struct {
        const char *text;
        double seconds;
    } cases[] = {{"1.5s", 1.5}, {"500ms", 0.5}, {"2m", 120}, {"10", 10}, {"0", 0}, {"3 S", 3}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        optional_seconds seconds = {0};
        assert_null(read_seconds(cases[i].text, &seconds));
        assert_float_equal(seconds.value, cases[i].seconds, 1e-9);
    }
    const char *bad[] = {"", "s", "-1s", "nan", "inf", "1e999", "0x10", "1,5s", "1d", NULL};
    for (const char **text = bad; *text; text++) {
        assert_non_null(read_seconds(*text, &(optional_seconds){0}));
    }
}

TEST(a_duration_is_above_zero) {
    assert_null(read_duration("1ms", &(optional_seconds){0}));
    assert_non_null(read_duration("0s", &(optional_seconds){0}));
    assert_non_null(read_duration("soon", &(optional_seconds){0}));
}

TEST(names_may_have_blanks_around_them) {
    word_list list = {0};
    assert_null(read_words(" open , maze ", &list));
    assert_true(word_list_has(&list, "open") && word_list_has(&list, "maze"));
}

TEST(memory_defaults_to_mebibytes) {
    size_t bytes = 0;
    assert_null(read_bytes("256", &bytes));
    assert_int_equal(bytes, 256 << 20);
    assert_null(read_bytes("1.5GiB", &bytes));
    assert_int_equal(bytes, 3 << 29);
}

TEST(a_bare_threshold_of_five_is_ambiguous) {
    optional_fraction fraction = {0};
    assert_non_null(read_fraction("5", &fraction));
    assert_null(read_fraction("5%", &fraction));
    assert_float_equal(fraction.value, 0.05, 1e-9);
}

TEST(counts_keep_all_64_bits) {
    optional_count count = {0};
    assert_null(read_count("18446744073709551615", &count));
    assert_true(count.value == UINT64_MAX);
    assert_null(read_count("1e6", &count));
    assert_int_equal(count.value, 1000000);
    assert_non_null(read_count("18446744073709551616", &count));
    assert_non_null(read_count("1.5", &count));
}

TEST(a_slip_gets_the_nearest_name) {
    const char *known[] = {"lava", "flowers", "floodit", NULL};
    assert_string_equal(nearest_name("lvaa", known), "lava");
    assert_string_equal(nearest_name("Flood-It", known), "floodit");
    assert_string_equal(nearest_name("flower", known), "flowers");
    assert_null(nearest_name("sudoku", known));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_read_as_people_type_them),
        cmocka_unit_test(bad_sizes_are_refused),
        cmocka_unit_test(times_take_units),
        cmocka_unit_test(a_duration_is_above_zero),
        cmocka_unit_test(names_may_have_blanks_around_them),
        cmocka_unit_test(memory_defaults_to_mebibytes),
        cmocka_unit_test(a_bare_threshold_of_five_is_ambiguous),
        cmocka_unit_test(counts_keep_all_64_bits),
        cmocka_unit_test(a_slip_gets_the_nearest_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
