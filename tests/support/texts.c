#include "tests/support/texts.h"

#include <glib.h>
#include <stdlib.h>

bool is_safe_to_print(const gb_message *message) {
    if (!g_utf8_validate(message->text, -1, NULL)) {
        return false;
    }
    for (const char *at = message->text; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_iscntrl(g_utf8_get_char(at))) {
            return false;
        }
    }
    return message->text[0] != '\0';
}

gb_text answer_by(const gb_variant *variant, const gb_grid *input) {
    gb_text text = {0};
    size_t area = gb_grid_area(input);
    gb_answer answer = {.bytes = (unsigned char *)gb_text_extend(&text, area), .length = area};
    if (variant->solve(input, &(gb_options){0}, &answer) != GB_OK) {
        abort();
    }
    text.length = answer.length;
    return text;
}

gb_ruling rule_on_output(const gb_problem *problem, const gb_grid *input, gb_span expected,
                         gb_span output, gb_dialect dialect, gb_message *why) {
    gb_text answer = {0};
    gb_ruling ruling = problem->read_answer(problem, input, output, dialect, &answer, why);
    if (ruling != GB_WRONG) {
        gb_ruling checked = problem->check(problem, input, expected, gb_text_span(&answer), why);
        ruling = checked == GB_RIGHT ? ruling : checked;
    }
    gb_text_free(&answer);
    return ruling;
}

static bool reference_prints(const gb_problem *problem, gb_span text, gb_span output) {
    gb_grid input;
    gb_message why;
    if (problem->read_input(problem, text, (gb_dialect){0}, &input, &why) != GB_OK) {
        return false;
    }
    gb_text answer = answer_by(&problem->variants[0], &input);
    gb_text printed = {0};
    problem->write_answer(problem, &input, gb_text_span(&answer), (gb_dialect){0}, &printed);
    bool same = spans_equal(gb_text_span(&printed), output);
    gb_text_free(&printed);
    gb_text_free(&answer);
    gb_grid_free(&input);
    return same;
}

bool short_cut_agrees(const gb_problem *problem, gb_span text) {
    if (!problem->solve_text) {
        return true;
    }
    /* Exactly one byte to spare, so that AddressSanitizer sees any use of a second. */
    gb_text copy = {malloc(text.length + 1), text.length, text.length + 1, false};
    memcpy(copy.bytes, text.bytes, text.length);
    gb_span output;
    bool agrees = problem->solve_text(&copy, &(gb_options){0}, &output)
                      ? !copy.failed && reference_prints(problem, text, output)
                      : spans_equal(gb_text_span(&copy), text);
    gb_text_free(&copy);
    return agrees;
}
