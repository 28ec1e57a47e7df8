#include "bench/solve/request.h"

#include "solvers/base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 60, MOST_VARIANTS = 15, LARGE_OUTPUT = 1 << 21 };

static const gb_variant *choose_variant(const gb_problem *problem, const word_list *names) {
    if (names->count == 0) {
        return gb_default_variant(problem);
    }
    if (names->count > 1) {
        fail("solve takes one --variant; 'gridbench fuzz' compares them");
    }
    const gb_variant *variant = gb_find_variant(problem, names->words[0]);
    if (!variant) {
        const char *known[MOST_VARIANTS + 1] = {0};
        for (size_t i = 0; i < problem->variant_count && i < MOST_VARIANTS; i++) {
            known[i] = problem->variants[i].name;
        }
        fail_unknown("variant", names->words[0], known);
    }
    return variant;
}

solve_request solve_request_from(const gb_problem *problem, const options *options) {
    if (options->json && !problem->has_json) {
        fail("%s has no --json form", problem->name);
    }
    if (options->lines && !problem->read_lines) {
        fail("%s has no --lines form", problem->name);
    }
    static char *const standard_input[] = {NULL};
    bool has_files = options->operand_count > 1;
    return (solve_request){
        .problem = problem,
        .variant = problem->variant_count > 0 ? choose_variant(problem, &options->variants) : NULL,
        .dialect = {.strict = options->strict, .json = options->json, .keep_spelling = true},
        .limits =
            {
                .threads = options->jobs,
                .time_limit =
                    options->time_limit.given ? options->time_limit.value : DEFAULT_SECONDS,
                .memory_limit =
                    options->memory_limit > 0 ? options->memory_limit : GB_DEFAULT_MEMORY_LIMIT,
                .best_effort = options->best_effort,
            },
        .paths = has_files ? options->operands + 1 : standard_input,
        .path_count = has_files ? options->operand_count - 1 : 1,
    };
}

bool is_built_in_solve(const options *options) {
    return gb_find_problem(options->operands[0]) && !options->reference;
}

exit_status solve_built_in(const options *options) {
    solve_request request = solve_request_from(gb_find_problem(options->operands[0]), options);
    return options->lines ? solve_lines(&request) : solve_files(&request);
}

void *allocate_or_fail(size_t count, size_t size) {
    void *block = calloc(count > 0 ? count : 1, size);
    if (!block) {
        fail("%s", gb_status_text(GB_OUT_OF_MEMORY));
    }
    return block;
}

void print_whole(gb_span text) {
    /* A file system writes faster into room that it has set aside. It is only a hint. */
    if (text.length >= LARGE_OUTPUT) {
        fallocate(STDOUT_FILENO, FALLOC_FL_KEEP_SIZE, lseek(STDOUT_FILENO, 0, SEEK_CUR),
                  (off_t)text.length);
    }
    for (size_t done = 0; done < text.length;) {
        ssize_t count = write(STDOUT_FILENO, text.bytes + done, text.length - done);
        if (count < 0 && errno != EINTR) {
            fail("cannot write to standard output: %s", strerror(errno));
        }
        done += count > 0 ? (size_t)count : 0;
    }
}
