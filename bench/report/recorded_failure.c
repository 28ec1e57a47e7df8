#include "bench/report/recorded_failure.h"

#include "bench/report/difference.h"
#include "bench/results/fields.h"
#include "solvers/base/grid.h"

static gb_span span_at(const json_t *failure, const char *key) {
    return (gb_span){text_at(failure, key), strlen(text_at(failure, key))};
}

static bool is_about_blanks(const json_t *failure) {
    return has_verdict(failure, VERDICT_WRONG_WHITESPACE);
}

/* Returns whether the text is an answer at all. */
static bool read_outcome(const task *task, const gb_grid *input, gb_span text, gb_text *storage,
                         outcome *read) {
    storage->length = 0;
    bool readable = task->problem->read_answer(task->problem, input, text, task->dialect, storage,
                                               &read->reason) != GB_WRONG;
    read->output = text;
    read->answer = readable ? gb_text_span(storage) : (gb_span){"", 0};
    return readable;
}

static void remove_padding(gb_grid *input, size_t rows, size_t cols) {
    if (rows <= input->rows && cols <= input->cols) {
        for (size_t row = 0; row < rows; row++) {
            memmove(input->cells + row * cols, input->cells + row * input->cols, cols);
        }
        input->rows = rows;
        input->cols = cols;
    }
}

static sheet *draw_on_grid(task task, gb_grid *input, const json_t *failure) {
    gb_text right = {0}, wrong = {0};
    outcome expected = {.verdict = VERDICT_ACCEPTED};
    outcome actual = {.verdict =
                          is_about_blanks(failure) ? VERDICT_WRONG_WHITESPACE : VERDICT_CRASH};
    task.dialect.json = task.problem->has_json && text_at(failure, "expected")[0] == '[';
    /* A rectangle whose fault goes away once it is padded is saved with its own answers. */
    if (!read_outcome(&task, input, span_at(failure, "expected"), &right, &expected) &&
        json_object_get(failure, "rows")) {
        remove_padding(input, count_at(failure, "rows"), count_at(failure, "cols"));
        read_outcome(&task, input, span_at(failure, "expected"), &right, &expected);
    }
    read_outcome(&task, input, span_at(failure, "actual"), &wrong, &actual);
    sheet *drawing = difference_sheet(&(difference){&task, input, &expected, &actual}, SIZE_MAX);
    gb_text_free(&right);
    gb_text_free(&wrong);
    return drawing;
}

sheet *recorded_failure_sheet(const task *task, const json_t *failure) {
    gb_span text = span_at(failure, "input");
    gb_grid input = {0};
    gb_message why;
    if (!task ||
        task->problem->read_input(task->problem, text, task->dialect, &input, &why) != GB_OK) {
        return difference_sheet_of_texts(text, span_at(failure, "expected"),
                                         span_at(failure, "actual"), is_about_blanks(failure));
    }
    sheet *drawing = draw_on_grid(*task, &input, failure);
    gb_grid_free(&input);
    return drawing;
}
