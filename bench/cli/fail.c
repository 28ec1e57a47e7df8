#include "bench/cli/fail.h"

#include "bench/cli/nearest.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static __attribute__((format(printf, 1, 0))) void print_line(const char *format,
                                                             va_list arguments) {
    flockfile(stderr);
    fputs("gridbench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    funlockfile(stderr);
}

void note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
    exit(EXIT_TROUBLE);
}

void fail_in_file(const char *path, const gb_message *why) {
    if (why->line == 0) {
        fail("%s: %s", path, why->text);
    }
    if (why->column == 0) {
        fail("%s:%zu: %s", path, why->line, why->text);
    }
    fail("%s:%zu:%zu: %s", path, why->line, why->column, why->text);
}

void fail_unknown(const char *kind, const char *name, const char *const *known) {
    const char *nearest = nearest_name(name, known);
    if (nearest) {
        fail("unknown %s '%s'; did you mean '%s'?", kind, name, nearest);
    }
    fprintf(stderr, "gridbench: unknown %s '%s'", kind, name);
    for (size_t i = 0; known[i]; i++) {
        fprintf(stderr, "%s%s", i == 0 ? "; choose from " : ", ", known[i]);
    }
    fputc('\n', stderr);
    exit(EXIT_TROUBLE);
}

exit_status finish_output(exit_status status) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fail("cannot write to standard output: %s", strerror(errno));
    }
    return status;
}
