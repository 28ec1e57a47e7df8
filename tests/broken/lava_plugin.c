/* A lava kernel with the fault that $FAULT names, to prove that the fuzzer sees each kind. */
#include <gridbench.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static bool has_fault(const char *name) {
    const char *fault = getenv("FAULT");
    return fault && strcmp(fault, name) == 0;
}

static void spin(void) {
    for (volatile bool forever = true; forever;) {
    }
}

static void misuse_memory(const gb_grid *input, gb_answer *answer) {
    size_t area = input->rows * input->cols;
    if (has_fault("writes-after")) {
        answer->bytes[area] = '*';
    } else if (has_fault("writes-a-row-before")) {
        *(answer->bytes - input->cols) = '*';
    } else if (has_fault("writes-input")) {
        input->cells[0] = '*';
    } else if (has_fault("reads-after")) {
        (void)((volatile unsigned char *)input->cells)[area];
    }
}

static void fail_to_return(void) {
    if (has_fault("crashes")) {
        raise(SIGABRT);
    } else if (has_fault("exits")) {
        exit(0);
    } else if (has_fault("hangs")) {
        spin();
    }
}

static gb_status solve(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    (void)options;
    size_t last = input->rows * input->cols - 1;
    unsigned char untouched = answer->bytes[last];
    gb_lava((const char *)input->cells, input->rows, input->cols, input->numbers[0],
            (char *)answer->bytes);
    /* Every fault needs 2 rows and 3 columns. */
    if (input->rows < 2 || input->cols < 3) {
        return GB_OK;
    }
    if (has_fault("wrong") || (has_fault("wrong-when-wide") && input->cols > 64) ||
        (has_fault("wrong-on-rectangles") && input->cols != input->rows) ||
        (has_fault("wrong-in-a-flooded-corner") && answer->bytes[last] == '*')) {
        answer->bytes[last] = '0';
    } else if (has_fault("leaves-a-cell")) {
        answer->bytes[last] = untouched;
    }
    misuse_memory(input, answer);
    fail_to_return();
    return has_fault("gives-an-error") ? GB_INVALID : GB_OK;
}

GB_PLUGIN("lava", "broken", solve)
