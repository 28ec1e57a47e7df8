/* A lava kernel that is right the first few times that a process calls it. After that it crashes
 * if $FAULT is set, and otherwise forgets to answer. */
#include <gridbench.h>
#include <signal.h>
#include <stdlib.h>

enum { GOOD_CALLS = 20 };

static gb_status solve(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    (void)options;
    static int calls;
    if (calls < GOOD_CALLS) {
        calls++;
        return gb_lava((const char *)input->cells, input->rows, input->cols, input->numbers[0],
                       (char *)answer->bytes);
    }
    if (getenv("FAULT")) {
        raise(SIGABRT);
    }
    return GB_OK;
}

GB_PLUGIN("lava", "forgetful", solve)
