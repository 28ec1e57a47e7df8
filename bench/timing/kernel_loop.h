/* Calls a kernel again and again with next to nothing between the calls: no copy, guard or check.
 * The kernel runs in this process, so this is for a child, after a trial has accepted it. */
#pragma once

#include "bench/core/solver.h"

typedef struct kernel_loop {
    gb_kernel *kernel;
    const gb_grid *inputs; /* all of one size */
    size_t input_count;
    gb_options options;
    unsigned char *output; /* room for one answer */
} kernel_loop;

static inline gb_status kernel_loop_call(const kernel_loop *loop, size_t input, gb_answer *answer) {
    const gb_grid *grid = &loop->inputs[input];
    *answer = (gb_answer){.bytes = loop->output, .length = grid->rows * grid->cols};
    return loop->kernel(grid, &loop->options, answer);
}

static inline void kernel_loop_rotate(const kernel_loop *loop) {
    gb_answer answer;
    for (size_t i = 0; i < loop->input_count; i++) {
        kernel_loop_call(loop, i, &answer);
    }
}

/* Calls it once more, and checks the answer. A trial sees only a kernel's first call in a process,
 * so this is what catches state that one call leaves for the next. */
bool kernel_loop_check(const kernel_loop *loop, size_t input, const gb_problem *problem,
                       gb_span right, gb_message *why);
