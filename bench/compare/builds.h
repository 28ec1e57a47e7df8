/* CMake build folders of this project, each of which holds its solvers as a plugin. */
#pragma once

#include <stdbool.h>

bool is_build_folder(const char *path);

/* The plugins of the folders OLD and NEW, for g_strfreev. Fails with a message if one is missing or
 * stale. It never rebuilds: the old build's source may well have changed since. */
char **find_build_modules(char *const *folders);
