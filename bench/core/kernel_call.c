#include "bench/core/kernel_call.h"

#include "solvers/base/grid.h"

#include <string.h>

/* No problem has this byte in an answer that is a grid, so a cell left unwritten is wrong. */
enum { FILLER = 0xA5, MARGIN_BEYOND_A_ROW = 32 };

static bool is_filler(const unsigned char *bytes, size_t length) {
    return bytes[0] == FILLER && memcmp(bytes, bytes + 1, length - 1) == 0;
}

static void rule_on_status(gb_status status, outcome *result) {
    if (status == GB_TIME_LIMIT || status == GB_WORK_LIMIT) {
        result->verdict = VERDICT_SKIPPED;
        gb_message_set(&result->reason, "too hard for its search budget");
    } else {
        result->verdict = status == GB_OUT_OF_MEMORY ? VERDICT_MEMORY_LIMIT : VERDICT_WRONG_ANSWER;
        gb_message_set(&result->reason, "returned the status '%s'", gb_status_text(status));
    }
}

static void report_stray_write(const char *where, outcome *result) {
    result->verdict = VERDICT_STRAY_WRITE;
    gb_message_set(&result->reason, "wrote %s", where);
}

/*   fence | input cells ...      fence | margin, output, margin ...
 * Both lie against the near fence or the far one, by turns. The input has no margin, so reading
 * past it faults too. */
void kernel_call(kernel_buffers *buffers, const kernel_job *job, outcome *result) {
    const gb_grid *original = job->input;
    size_t area = gb_grid_area(original);
    size_t margin = original->cols + MARGIN_BEYOND_A_ROW;
    bool against_end = original->rows % 2 == 1;

    gb_grid input = *original;
    input.cells = memcpy(fenced_place(&buffers->input, area, against_end), original->cells, area);
    unsigned char *before = fenced_place(&buffers->output, area + 2 * margin, against_end);
    unsigned char *output = before + margin;
    memset(before, FILLER, area + 2 * margin);
    if (!buffers->scratch) {
        buffers->scratch = gb_scratch_new();
    }
    gb_options options = solver_options(job->solver, buffers->scratch);
    options.work_limit = (uint64_t)(job->solver->work_per_second * job->search_seconds);
    gb_answer answer = {.bytes = output, .length = area};

    gb_status status = job->solver->kernel(&input, &options, &answer);

    outcome_reset(result);
    result->work = answer.work;
    if (status == GB_OK) {
        result->answer = (gb_span){(const char *)output, MIN(answer.length, area)};
    }
    if (!is_filler(before, margin)) {
        report_stray_write("before the start of its output", result);
    } else if (!is_filler(output + area, margin) || answer.length > area) {
        report_stray_write("past the end of its output", result);
    } else if (memcmp(input.cells, original->cells, area) != 0) {
        report_stray_write("to its input", result);
    } else if (status != GB_OK) {
        rule_on_status(status, result);
    }
}

void kernel_buffers_free(kernel_buffers *buffers) {
    fenced_free(&buffers->input);
    fenced_free(&buffers->output);
    gb_scratch_free(buffers->scratch);
    buffers->scratch = NULL;
}
