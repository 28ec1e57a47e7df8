/* cmocka, with the headers that it needs first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* The harness has a function of this name. Tests use fail_msg. */
#undef fail
#undef fail_msg
#define fail_msg(...)                                                                              \
    do {                                                                                           \
        print_error(__VA_ARGS__);                                                                  \
        _fail(__FILE__, __LINE__);                                                                 \
    } while (0)

/* Defines a test, whose cmocka state is unused. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* The text of a file of public data, for the caller to free. Skips the test if it is absent. */
char *read_public_data(const char *relative_path);
