/* Finds the pairs of input and answer in a folder, by the names that contests give them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct test_files {
    char *input, *answer; /* paths below the folder */
    char *folder;         /* the subtask's; or null */
} test_files;

/* An array of test_files in natural order. Fails with a message if there are none, or if a file
 * lacks its partner. Without `answers_needed`, an answer may be null. */
GArray *find_test_files(const char *folder, bool answers_needed);
