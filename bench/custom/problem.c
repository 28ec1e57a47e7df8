#include "bench/custom/problem.h"

#include "bench/custom/answers.h"

static gb_ruling read_answer(const gb_problem *problem, const gb_grid *input, gb_span text,
                             gb_dialect dialect, gb_text *answer, gb_message *why) {
    (void)problem, (void)input, (void)dialect, (void)why;
    gb_text_append(answer, text.bytes, text.length);
    return GB_RIGHT;
}

static void write_answer(const gb_problem *problem, const gb_grid *input, gb_span answer,
                         gb_dialect dialect, gb_text *text) {
    (void)problem, (void)input, (void)dialect;
    gb_text_append(text, answer.bytes, answer.length);
}

static gb_ruling check(const gb_problem *problem, const gb_grid *input, gb_span expected,
                       gb_span actual, gb_message *why) {
    checker *checker = ((const custom_problem *)problem)->checker;
    if (!checker) {
        return compare_answers(expected, actual, why);
    }
    gb_text text = {0};
    write_custom_input(problem, input, (gb_dialect){0}, &text);
    gb_message_set(why, "%s", gb_status_text(GB_OUT_OF_MEMORY));
    gb_ruling ruling = text.failed
                           ? GB_CHECKER_FAILED
                           : checker_rule(checker, gb_text_span(&text), actual, expected, why);
    gb_text_free(&text);
    return ruling;
}

custom_problem custom_problem_from(description *description, checker *checker) {
    gb_problem base = {.name = description->name,
                       .summary = description->summary,
                       .read_input = read_custom_input,
                       .write_input = write_custom_input,
                       .read_answer = read_answer,
                       .write_answer = write_answer,
                       .check = check};
    return (custom_problem){base, description, checker};
}
