/* The panels that drawings of a case have in common. */
#pragma once

#include "bench/core/task.h"
#include "bench/report/sheet.h"

enum { MOST_GRIDS_DRAWN = 6 };

/* The title of one grid of an input: its place among several, its size and its header numbers. */
char *input_title(const task *task, const gb_grid *input, const gb_grid *grid);

/* Says so if the input has more than MOST_GRIDS_DRAWN grids. */
void sheet_note_grid_count(sheet *sheet, const gb_grid *input);

/* A part of a text: `part` counts lines and bytes. Lines that differ from those of `other` are
 * marked, unless its `bytes` is null. Trailing blanks count only with `show_blanks`. */
panel *sheet_add_excerpt(sheet *sheet, const char *title, gb_span text, gb_span other, window part,
                         bool show_blanks);

/* At most `lines` lines of `bytes` bytes, around the first difference between two texts. */
window window_around_difference(gb_span first, gb_span second, size_t lines, size_t bytes,
                                bool show_blanks);
