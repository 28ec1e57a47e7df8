#pragma once

#include <jansson.h>

/* When, where and by which build `line`, the whole command line, was run. */
json_t *describe_context(char *const *line);
