/* A line on standard error that is redrawn in place, if that is a terminal and the job is long. */
#pragma once

#include "solvers/base/text.h"

typedef struct status_line {
    bool enabled, visible;
    double start, last_drawn;
} status_line;

status_line status_line_new(bool wanted);
GB_PRINTF(2) void status_line_show(status_line *line, const char *format, ...);
void status_line_clear(status_line *line);
