/* The `gridbench` program. Loading the harness's libraries takes longer than solving a 500x500
 * grid, so this small program solves the built-in problems and hands all else to the harness. */
#include "bench/cli/commands.h"
#include "bench/cli/installed.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char **argv) {
    (void)argc;
    char harness[PATH_MAX];
    private_file_path("gridbench-harness", harness);
    execv(harness, argv);
    fail("cannot run %s: %s", harness, strerror(errno));
}
