/* The statements' examples and the public cases, through every variant. */
#include "tests/support/texts.h"
#include "tests/support/unit.h"

#include <glib.h>
#include <jansson.h>

#define MAP "\n27755478\n29985439\n34899989\n22115569\n66736689\n99886555\n44433399\n99986991\n"

static const struct {
    const char *problem, *input, *output;
    bool json;
} examples[] = {
    {"lava", "8 6" MAP,
     "*7755478\n*9985439\n**899989\n*******9\n**7***89\n9988****\n******99\n9998*991\n"},
    {"lava", "8 1" MAP, &MAP[1]},
    {"lava", "8 3" MAP,
     "*7755478\n*9985439\n*4899989\n****5569\n667*6689\n99886555\n44433399\n99986991\n"},
    {"lava", "8 8" MAP,
     "********\n*99****9\n***999*9\n*******9\n*******9\n99******\n******99\n999**991\n"},
    {"lava", "5 4\n25679\n35234\n17182\n39993\n11223\n", "*5679\n*5***\n*7*8*\n*999*\n*****\n"},
    {"lava", "2 8\n91\n11\n", "91\n11\n"},
    {"flowers", "·*·*·\n··*··\n··*··\n·····\n", "1*3*1\n13*31\n·2*2·\n·111·\n"},
    {"flowers", "", ""},
    {"flowers", "\n", "\n"},
    {"flowers", "*...*\n", "[\"*1.1*\"]\n", true},
    {"flowers", "\n", "[\"\"]\n", true},
    {"flowers", "", "[]\n", true},
    {"floodit", "4 4\n2\n0 1 1 0\n0 0 1 1\n0 1 0 1\n0 1 1 0\n", "2\n1 0\n"},
    {"floodit", "1 1\n1\n0\n", "0\n\n"},
};

static void assert_every_variant_prints(const char *name, const char *text, bool json,
                                        const char *output) {
    const gb_problem *problem = gb_find_problem(name);
    gb_dialect dialect = {.strict = true, .json = json};
    gb_grid input;
    gb_message why;
    assert_int_equal(problem->read_input(problem, span_of(text), dialect, &input, &why), GB_OK);
    assert_true(short_cut_agrees(problem, span_of(text)));
    for (size_t i = 0; i < problem->variant_count; i++) {
        gb_text answer = answer_by(&problem->variants[i], &input);
        gb_text printed = {0};
        problem->write_answer(problem, &input, gb_text_span(&answer), dialect, &printed);
        gb_text_append(&printed, "", 1);
        assert_string_equal(printed.bytes, output);
        gb_text_free(&printed);
        gb_text_free(&answer);
    }
    gb_grid_free(&input);
}

TEST(the_statements_examples) {
    for (size_t i = 0; i < GB_COUNT(examples); i++) {
        assert_every_variant_prints(examples[i].problem, examples[i].input, examples[i].json,
                                    examples[i].output);
    }
}

static char *lines_of(json_t *rows) {
    GString *text = g_string_new("");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        g_string_append_printf(text, "%s\n", json_string_value(json_array_get(rows, i)));
    }
    return g_string_free(text, false);
}

TEST(the_flower_field_cases) {
    g_autofree char *text = read_public_data("flowers/canonical-data.json");
    json_t *data = json_loads(text, 0, NULL);
    json_t *cases = json_object_get(data, "cases");
    assert_int_equal(json_array_size(cases), 13);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        json_t *one = json_array_get(cases, i);
        g_autofree char *garden =
            lines_of(json_object_get(json_object_get(one, "input"), "garden"));
        g_autofree char *expected = lines_of(json_object_get(one, "expected"));
        assert_every_variant_prints("flowers", garden, false, expected);
    }
    json_decref(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_statements_examples),
        cmocka_unit_test(the_flower_field_cases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
