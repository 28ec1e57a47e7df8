#include "bench/results/layout.h"
#include "bench/results/result_file.h"
#include "tests/support/unit.h"

#include <glib.h>
#include <glib/gstdio.h>
#include <string.h>

static json_t *load_fixture(void) {
    g_autofree char *path =
        g_build_filename(g_getenv("GRIDBENCH_SOURCE"), "tests/fixtures/results-v1.json", NULL);
    return result_file_load(path);
}

static json_t *first_of(json_t *document, const char *section) {
    return json_array_get(json_object_get(document, section), 0);
}

static void expect_damage(json_t *document, const char *cause) {
    gb_message why = {0};
    assert_false(check_layout(document, &why));
    if (!strstr(why.text, cause)) {
        fail_msg("'%s' does not mention '%s'\n", why.text, cause);
    }
    json_decref(document);
}

TEST(a_saved_file_loads_with_its_context) {
    char *line[] = {"/somewhere/gridbench-harness", "bench", "a b\xff", NULL};
    json_t *fixture = load_fixture();
    json_t *document = result_file_new(&(options){.line = line});
    json_object_set(document, "benchmarks", json_object_get(fixture, "benchmarks"));
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
    result_file_save(document, path);
    json_t *loaded = result_file_load(path);
    g_unlink(path);

    assert_true(json_equal(document, loaded));
    const json_t *context = json_object_get(loaded, "context");
    assert_string_equal(json_string_value(json_object_get(context, "command")),
                        "gridbench bench 'a b\uFFFD'");
    assert_null(strchr(json_string_value(json_object_get(context, "flags")), '/'));
    json_decref(fixture);
    json_decref(document);
    json_decref(loaded);
}

TEST(damaged_entries_are_named) {
    static const struct {
        const char *section, *key, *value, *cause;
    } damages[] = {
        {"benchmarks", "solver", NULL, "entry 1 of \"benchmarks\": \"solver\" is missing"},
        {"benchmarks", "solver", "\"bitset\"", "appears twice"},
        {"benchmarks", "rows", "-1", "\"rows\" is not a size"},
        {"benchmarks", "median_ns", "\"fast\"", "\"median_ns\" is not a time"},
        {"benchmarks", "samples_ns", "[1, 0]", "\"samples_ns\" is not"},
        {"benchmarks", "samples_ns", "[]", "go together"},
        {"benchmarks", "verdict", "\"crash\"", "was not accepted"},
        {"comparisons", "ratio", "null", "\"ratio\" is not"},
        {"campaigns", "shard", "{\"number\": 3, \"count\": 2}", "no such shard"},
        {"campaigns", "solvers", "[{}]", "\"name\" is missing"},
        {"campaigns", "failure", "{\"solver\": 1}", "\"solver\" is not a string"},
    };
    for (size_t i = 0; i < GB_COUNT(damages); i++) {
        json_t *document = load_fixture();
        json_t *entry = first_of(document, damages[i].section);
        json_object_del(entry, damages[i].key);
        json_object_set_new(entry, damages[i].key,
                            json_loads(damages[i].value, JSON_DECODE_ANY, NULL));
        expect_damage(document, damages[i].cause);
    }
}

TEST(a_file_without_results_is_damaged) {
    expect_damage(result_file_new(&(options){0}), "no results");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_file_loads_with_its_context),
        cmocka_unit_test(damaged_entries_are_named),
        cmocka_unit_test(a_file_without_results_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
