#include "bench/cli/installed.h"

#include "bench/cli/fail.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void private_file_path(const char *name, char path[PATH_MAX]) {
    char folder[PATH_MAX];
    if (!realpath("/proc/self/exe", folder)) {
        fail("cannot find the running program: %s", strerror(errno));
    }
    char *program = strrchr(folder, '/');
    *program++ = '\0';
    /* `gridbench` is in PREFIX/bin, and the harness is among the private files. */
    const char *route = strcmp(program, "gridbench-harness") == 0 ? "" : "../libexec/gridbench/";
    if (snprintf(path, PATH_MAX, "%s/%s%s", folder, route, name) >= PATH_MAX) {
        fail("the path of %s is too long", name);
    }
}
