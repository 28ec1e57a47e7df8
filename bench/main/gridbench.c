/* The `gridbench` program. Loading the harness's libraries takes longer than solving a 500x500
 * grid, so this small program solves the built-in problems and hands all else to the harness. */
#include "bench/cli/cores.h"
#include "bench/cli/installed.h"
#include "bench/cli/solve.h"
#include "bench/solve/request.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool shortened_spin;

/* By default libgomp spins for milliseconds at a barrier, which on a busy machine makes two threads
 * slower than one. It is linked statically, so this runs before it reads the environment. */
__attribute__((constructor(101))) static void shorten_spin(void) {
    shortened_spin = !getenv("GOMP_SPINCOUNT") && !getenv("OMP_WAIT_POLICY") &&
                     setenv("GOMP_SPINCOUNT", "3000", false) == 0;
}

static _Noreturn void become_harness(char **argv) {
    if (shortened_spin) {
        unsetenv("GOMP_SPINCOUNT"); /* or programs under test would inherit it */
    }
    char harness[PATH_MAX];
    private_file_path("gridbench-harness", harness);
    unbind_from_core(0);
    execv(harness, argv);
    fail("cannot run %s: %s", harness, strerror(errno));
}

static exit_status solve(const options *options) {
    if (!is_built_in_solve(options)) {
        become_harness(options->line);
    }
    /* A failed write gets a message and our own exit status. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return solve_built_in(options);
}

int main(int argc, char **argv) {
    static const command quick_solve = SOLVE_COMMAND(solve);
    if (argc < 2 || strcmp(argv[1], quick_solve.name) != 0) {
        become_harness(argv);
    }
    return (int)finish_output(solve(parse_options(&quick_solve, argc, argv)));
}
