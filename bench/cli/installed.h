#pragma once

#include <limits.h>

/* The path of a file that is installed for gridbench's own use. It is found from the running
 * program, so a build folder or an installation works wherever it is moved. */
void private_file_path(const char *name, char path[PATH_MAX]);
