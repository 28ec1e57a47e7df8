/* Every file is read before any search starts, and solved before anything is printed. */
#include "bench/cli/input.h"
#include "bench/solve/attempt.h"
#include "solvers/base/grid.h"

#include <stdlib.h>
#include <time.h>

/* Below this, reading and writing take most of the time, and threads can cost more than they save.
 */
enum { FEWEST_BYTES_FOR_THREADS = 1 << 26 };

typedef struct input_file {
    const char *name;
    gb_text text; /* the input, and then the output */
    gb_grid grid;
    double seconds; /* of CPU time to read it, which count toward its time limit */
    gb_span output; /* within `text`; `bytes` is null until it is solved */
} input_file;

static void require_memory(const input_file *file) {
    if (file->text.failed) {
        fail("%s: %s", file->name, gb_status_text(GB_OUT_OF_MEMORY));
    }
}

static bool solve_in_place(const solve_request *request, input_file *file) {
    const gb_problem *problem = request->problem;
    gb_options limits = request->limits;
    limits.threads = file->text.length < FEWEST_BYTES_FOR_THREADS ? 1 : limits.threads;
    return problem->solve_text && request->variant == gb_default_variant(problem) &&
           !request->dialect.strict && !request->dialect.json &&
           problem->solve_text(&file->text, &limits, &file->output);
}

static input_file read_file(const solve_request *request, const char *path) {
    const gb_problem *problem = request->problem;
    input_file file = {.name = input_name(path)};
    clock_t start = problem->is_search ? clock() : 0;
    file.text = load_input(problem, problem->read_input, path, request->dialect);
    if (!solve_in_place(request, &file)) {
        file.grid = parse_input(problem, problem->read_input, path, request->dialect,
                                gb_text_span(&file.text));
    }
    require_memory(&file);
    file.seconds = problem->is_search ? (double)(clock() - start) / CLOCKS_PER_SEC : 0;
    return file;
}

static bool solve_file(const solve_request *request, input_file *file) {
    const gb_problem *problem = request->problem;
    gb_options limits = limits_after(request->limits, file->seconds);
    attempt attempt = attempt_input(request, limits, &file->grid, problem->is_search);
    note_attempt(request, file->name, &attempt);
    bool printable = attempt_is_printable(request, &attempt);
    if (printable) {
        file->text.length = 0;
        problem->write_answer(problem, &file->grid, gb_answer_span(&attempt.answer),
                              request->dialect, &file->text);
        file->output = gb_text_span(&file->text);
    }
    require_memory(file);
    free(attempt.answer.bytes);
    gb_grid_free(&file->grid);
    return printable;
}

static bool solve_all(const solve_request *request, input_file *files) {
    for (size_t i = 0; i < request->path_count; i++) {
        if (!files[i].output.bytes && !solve_file(request, &files[i])) {
            note_ways_on(request);
            return false;
        }
    }
    return true;
}

exit_status solve_files(const solve_request *request) {
    input_file *files = allocate_or_fail(request->path_count, sizeof *files);
    for (size_t i = 0; i < request->path_count; i++) {
        files[i] = read_file(request, request->paths[i]);
    }
    catch_interrupts(request);
    bool solved = solve_all(request, files);
    release_interrupts(request);
    for (size_t i = 0; i < request->path_count; i++) {
        if (solved) {
            print_whole(files[i].output);
        }
        gb_text_free(&files[i].text);
        gb_grid_free(&files[i].grid);
    }
    free(files);
    return solved ? EXIT_FINE : EXIT_GAVE_UP;
}
