/* The tests that `judge` runs, and the groups by which it scores them. */
#pragma once

#include "bench/core/task.h"

#include <glib.h>

typedef struct test {
    char *name;   /* a case ID, or the input's path below the folder of tests */
    char *folder; /* the subtask folder that it came from; or null */
    gb_grid input;
    gb_text answer; /* in the form that a kernel gives */
    size_t group;
} test;

typedef struct test_group {
    char *name;
    double points;       /* all groups together have FULL_SCORE */
    bool all_or_nothing; /* or else each test earns its share */
    size_t test_count;
} test_group;

#define FULL_SCORE 100.0

typedef struct test_set {
    test *tests;
    size_t count;
    test_group *groups;
    size_t group_count;
} test_set;

/* The same tests on every machine, all within reach of a plain but right program. */
test_set generate_tests(const task *task, const options *options);

/* Fails with a message on a broken or unpaired file. The answers come from the files, unless the
 * task has a reference. */
test_set read_tests(const task *task, const char *folder, bool strict);

/* Sorts the tests into groups, and shares out the points. */
void group_tests(test_set *set, const task_policy *policy);

void test_free(test *test);
void test_set_free(test_set *set);
