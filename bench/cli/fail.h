/* Exit statuses, and messages on standard error. */
#pragma once

#include "solvers/base/text.h"

typedef enum exit_status {
    EXIT_FINE = 0,
    EXIT_FINDING = 1, /* a wrong answer, a crash, a regression */
    EXIT_TROUBLE = 2, /* bad usage, bad input or our own failure */
    EXIT_GAVE_UP = 3, /* a limit was reached, or the result is inconclusive */
} exit_status;

GB_PRINTF(1) void note(const char *format, ...);

/* These print a message and exit with EXIT_TROUBLE. */
GB_PRINTF(1) _Noreturn void fail(const char *format, ...);
_Noreturn void fail_in_file(const char *path, const gb_message *why);
/* `known` is ended by a null pointer. The message offers the nearest name, or else all. */
_Noreturn void fail_unknown(const char *kind, const char *name, const char *const *known);

/* Returns `status` once standard output is known to be written in full, and fails otherwise. */
exit_status finish_output(exit_status status);
