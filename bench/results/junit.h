/* JUnit XML, as CI servers read it. Names and messages may be any bytes, and stay text. */
#pragma once

typedef enum junit_status { JUNIT_PASSED, JUNIT_FAILED, JUNIT_SKIPPED, JUNIT_ERROR } junit_status;

typedef struct junit_case {
    const char *group, *name;
    junit_status status;
    const char *message, *details; /* either may be null */
    double seconds;
} junit_case;

typedef struct junit_suite junit_suite;
junit_suite *junit_new(const char *name);
void junit_add(junit_suite *suite, junit_case test);

/* Writes the file and frees the suite. */
void junit_finish(junit_suite *suite, const char *path);
