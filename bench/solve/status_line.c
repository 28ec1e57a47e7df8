#include "bench/solve/status_line.h"

#include "solvers/base/clock.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_REST "\033[K"
#define SECONDS_BETWEEN_DRAWINGS 0.1

status_line status_line_new(bool wanted) {
    bool enabled = wanted && isatty(STDERR_FILENO);
    double now = enabled ? gb_now() : 0;
    return (status_line){.enabled = enabled, .start = now, .last_drawn = now};
}

void status_line_show(status_line *line, const char *format, ...) {
    if (!line->enabled || gb_now() - line->last_drawn < SECONDS_BETWEEN_DRAWINGS) {
        return;
    }
    char text[80];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    line->last_drawn = gb_now();
    line->visible = true;
    fprintf(stderr, "\r%.1f s: %s" ERASE_REST, line->last_drawn - line->start, text);
}

void status_line_clear(status_line *line) {
    if (line->visible) {
        fputs("\r" ERASE_REST, stderr);
        line->visible = false;
    }
}
