/* A batch: each thread takes the next board, and lines are printed in order as they are ready. */
#include "bench/cli/input.h"
#include "bench/solve/attempt.h"
#include "bench/solve/status_line.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"
#include "solvers/format/character.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Fewer cells than this, in all, take less time than starting a thread can. */
enum { FEWEST_CELLS_FOR_THREADS = 200 };

typedef struct board {
    const gb_grid *grid;
    attempt attempt;
    double seconds; /* that it has taken */
    bool done;
} board;

typedef struct batch {
    const solve_request *request;
    board *boards;
    size_t count, cells;
    atomic_size_t taken;
    atomic_bool crowded;                        /* a board waits for all the memory */
    size_t done, printed, unproven, unanswered; /* changed by one thread at a time */
    status_line status;
} batch;

static void list_boards(batch *batch, const gb_grid *files) {
    for (size_t i = 0; i < batch->request->path_count; i++) {
        for (const gb_grid *grid = &files[i]; grid; grid = grid->next) {
            batch->count++;
            batch->cells += gb_grid_area(grid);
        }
    }
    board *next = batch->boards = allocate_or_fail(batch->count, sizeof(board));
    for (size_t i = 0; i < batch->request->path_count; i++) {
        for (const gb_grid *grid = &files[i]; grid; grid = grid->next) {
            (next++)->grid = grid;
        }
    }
}

/* With no sequence found, the upper bound is a move for each cell but the first. */
static void print_board(batch *batch, const board *board) {
    const attempt *attempt = &board->attempt;
    const gb_answer *answer = &attempt->answer;
    batch->unproven += attempt->status != GB_OK;
    if (attempt_is_printable(batch->request, attempt)) {
        printf("%zu %.*s\n", answer->length, (int)answer->length, answer->bytes);
    } else {
        printf("? %zu %zu\n", answer->lower_bound,
               attempt->has_answer ? answer->length : gb_grid_area(board->grid) - 1);
        batch->unanswered++;
    }
}

static void finish_board(batch *batch, board *finished) {
    finished->done = true;
    batch->done++;
    for (; batch->printed < batch->count && batch->boards[batch->printed].done; batch->printed++) {
        board *board = &batch->boards[batch->printed];
        print_board(batch, board);
        free(board->attempt.answer.bytes);
    }
    finish_output(EXIT_FINE);
    status_line_show(&batch->status, "%zu of %zu boards", batch->done, batch->count);
}

static void work(batch *batch, gb_options limits) {
    limits.scratch = gb_scratch_new();
    for (size_t i = 0;
         !was_interrupted() && !batch->crowded && (i = batch->taken++) < batch->count;) {
        board *board = &batch->boards[i];
        double start = gb_now();
        board->attempt = attempt_input(batch->request, limits, board->grid, batch->count == 1);
        board->seconds = gb_now() - start;
        if (board->attempt.status == GB_OUT_OF_MEMORY && limits.memory_share > 0) {
            batch->crowded = true;
            continue;
        }
#pragma omp critical(solve_lines)
        finish_board(batch, board);
    }
    gb_scratch_free(limits.scratch);
}

/* Solves a board again with all the memory and threads, in the time that it has left. */
static void solve_alone(const batch *batch, board *board) {
    attempt first = board->attempt;
    gb_options limits = limits_after(batch->request->limits, board->seconds);
    board->attempt = attempt_input(batch->request, limits, board->grid, false);
    keep_best_of(&board->attempt, first);
}

/* Each board is searched as if it had all the memory, so that its answer is the same at any number
 * of threads, and gives up if it does need more than its share. A board that is taken is always
 * finished, so the printed lines have no gap after Ctrl-C. */
static void solve_in_shares(batch *batch, int workers) {
    gb_options limits = batch->request->limits;
    limits.threads = 1;
    limits.memory_share = limits.memory_limit / (size_t)workers + 1;
    do {
        batch->crowded = false;
#pragma omp parallel num_threads(workers)
        work(batch, limits);
        while (batch->printed < batch->count && batch->printed < batch->taken) {
            board *waiting = &batch->boards[batch->printed];
            solve_alone(batch, waiting);
            finish_board(batch, waiting);
        }
    } while (batch->crowded);
}

static void solve_batch(batch *batch) {
    gb_options limits = batch->request->limits;
    int workers = (size_t)limits.threads < batch->count ? limits.threads : (int)batch->count;
    if (workers == 1 || batch->cells < FEWEST_CELLS_FOR_THREADS) {
        work(batch, limits);
    } else {
        solve_in_shares(batch, workers);
    }
}

static exit_status conclude(const batch *batch) {
    if (batch->printed < batch->count) {
        note("interrupted after %zu of %zu boards", batch->printed, batch->count);
    }
    if (batch->unproven > 0) {
        note("not proven minimal: %zu of %zu board%s", batch->unproven, batch->printed,
             gb_plural(batch->printed));
    } else if (batch->request->limits.best_effort) {
        note("proven minimal: every answer");
    }
    if (batch->unanswered > 0) {
        note("a line with '?' gives the lower bound and the best length found");
        note_ways_on(batch->request);
    }
    return batch->unanswered > 0 || batch->printed < batch->count ? EXIT_GAVE_UP : EXIT_FINE;
}

exit_status solve_lines(const solve_request *request) {
    const gb_problem *problem = request->problem;
    gb_grid *files = allocate_or_fail(request->path_count, sizeof *files);
    for (size_t i = 0; i < request->path_count; i++) {
        const char *path = request->paths[i];
        gb_text text = load_input(problem, problem->read_lines, path, request->dialect);
        files[i] =
            parse_input(problem, problem->read_lines, path, request->dialect, gb_text_span(&text));
        gb_text_free(&text);
    }
    /* On a terminal the lines themselves show the progress. */
    batch batch = {.request = request, .status = status_line_new(!isatty(STDOUT_FILENO))};
    list_boards(&batch, files);
    catch_interrupts(request);
    solve_batch(&batch);
    release_interrupts(request);
    status_line_clear(&batch.status);
    for (size_t i = 0; i < request->path_count; i++) {
        gb_grid_free(&files[i]);
    }
    free(files);
    free(batch.boards);
    return conclude(&batch);
}
