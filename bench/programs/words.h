/* Commands as users give them, made to work from a scratch folder. The caller frees each result. */
#pragma once

#include <glib.h>

/* Links are kept, since a program may go by the name that it is called by. */
char *absolute_path(const char *path);

/* An absolute path, or null. */
char *find_on_path(const char *name);

/* A copy of `words` with `executable` first, and absolute paths for words that are files. */
GStrv anchor_words(const char *executable, char *const *words);

/* The entries of the working directory whose names occur in the words, as absolute paths. */
GStrv find_neighbours(char *const *words);

/* The words as a shell would need them, quoted only where they must be. */
char *command_line(char *const *words);
