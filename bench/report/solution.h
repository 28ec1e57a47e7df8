/* An input drawn with its answer. */
#pragma once

#include "bench/core/task.h"
#include "bench/report/sheet.h"

typedef struct solution {
    const task *task;
    const gb_grid *input;
    gb_span answer; /* in a kernel's form; `bytes` is null if there is none */
    bool proven;
    size_t lower_bound; /* on the number of moves, unless it is proven */
} solution;

void solution_print(const solution *solution, FILE *stream);
void solution_save_png(const solution *solution, const char *path);
