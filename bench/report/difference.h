/* A failure drawn for a person: input, expected and actual side by side, differences marked. */
#pragma once

#include "bench/core/trial.h"
#include "bench/report/sheet.h"

#include <stdio.h>

typedef struct difference {
    const task *task;
    const gb_grid *input;
    const outcome *expected, *actual;
} difference;

/* Uses colour on a terminal only. A large grid is cut to the part around the first difference. */
void difference_print(const difference *failure, FILE *stream);

void difference_save_png(const difference *failure, const char *path);

/* The drawing itself, cut to suit a screen of so many columns. */
sheet *difference_sheet(const difference *failure, size_t columns);

/* The same from texts alone, for a problem that is not at hand. */
sheet *difference_sheet_of_texts(gb_span input, gb_span expected, gb_span actual, bool show_blanks);
