/* How each kind of source file is built and run. */
#pragma once

#include "bench/programs/build.h"

enum { MOST_TOOLS = 3, MOST_EXTENSIONS = 6, MOST_LANGUAGE_WORDS = 10 };

/* Each list is ended by a null pointer. A word in braces is one of the build's values. */
typedef struct language {
    const char *name;
    const char *extensions[MOST_EXTENSIONS + 1];
    const char *tools[MOST_TOOLS + 1]; /* the first on PATH is {tool} */
    const char *package;               /* Debian's name for what to install */
    const char *build[MOST_LANGUAGE_WORDS + 1];
    const char *run[MOST_LANGUAGE_WORDS + 1];
    const char *stack_option; /* takes the stack's size in KiB, then `stack_unit` */
    const char *stack_unit;
    bool wants_json;
    bool (*before_build)(build *build, gb_message *why); /* either may be null */
    bool (*after_build)(build *build, gb_message *why);
} language;

/* Null unless the path is a folder, or a file with a language's extension. */
const language *language_of(const char *path);

/* The absolute path of its compiler or interpreter, for the caller to free; or null. */
char *find_tool(const language *language);

/* Every extension, as a list for a message. The caller frees it. */
char *known_extensions(void);
