#include "bench/timing/kernel_loop.h"

#include "solvers/base/grid.h"

#include <string.h>

bool kernel_loop_check(const kernel_loop *loop, size_t input, const gb_problem *problem,
                       gb_span right, gb_message *why) {
    const gb_grid *grid = &loop->inputs[input];
    memset(loop->output, UCHAR_MAX, gb_grid_area(grid));
    gb_answer answer;
    gb_message cause = {.text = "it gave no answer"};
    if (kernel_loop_call(loop, input, &answer) == GB_OK && answer.length <= gb_grid_area(grid) &&
        problem->check(problem, grid, right, gb_answer_span(&answer), &cause) == GB_RIGHT) {
        return true;
    }
    gb_message_set(why, "when called again in one process: %s", cause.text);
    return false;
}
