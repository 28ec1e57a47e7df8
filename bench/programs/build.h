/* Turns sources into the words that run them. */
#pragma once

#include "solvers/base/text.h"

#include <glib.h>

/* What the words in braces of a language's commands stand for. Paths are absolute. */
typedef enum build_value {
    VALUE_TOOL,
    VALUE_SOURCE,
    VALUE_FOLDER, /* this build's own, in the scratch space */
    VALUE_PRODUCT,
    VALUE_COUNT,
} build_value;

typedef struct build {
    const char *spec; /* as the user typed it */
    char *values[VALUE_COUNT];
    char *log; /* what the tool printed */
} build;

/* Takes over `value`. */
void build_set(build *build, build_value which, char *value);

/* Sets `why` from a GLib call that failed, and returns false. */
bool build_failed(const GError *error, gb_message *why);

/* The source as clean UTF-8, for the caller to free; or null. */
char *build_read_source(const build *build, gb_message *why);

/* Makes {source} a file of this name and text in the build's folder. */
bool build_replace_source(build *build, const char *name, const char *text, gb_message *why);

struct language;

/* Returns null, with the cause in `why`, on failure. */
GStrv build_program(const struct language *language, const char *spec, gb_message *why);
