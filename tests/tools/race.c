#include "tests/tools/race.h"

#include "solvers/base/grid.h"

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_GRIDS = 8, ROUNDS = 5, LARGE_AREA = 1 << 22 };
static const double LEAST_SECONDS = 2e-4, FAR_BEHIND = 1.5;

static gb_grid grids[MOST_GRIDS], output, first_output;
static size_t grid_count;

static bool has_options(const gb_options *options) {
    return options->threads > 1 || options->cpu || options->scratch;
}

static gb_status call_lava(const gb_grid *in, const gb_options *options, gb_answer *answer) {
    const char *map = (const char *)in->cells;
    char *out = (char *)answer->bytes;
    return has_options(options) ? gb_lava_strided(map, in->cols, in->rows, in->cols, in->numbers[0],
                                                  out, in->cols, options)
                                : gb_lava(map, in->rows, in->cols, in->numbers[0], out);
}

static gb_status call_flowers(const gb_grid *in, const gb_options *options, gb_answer *answer) {
    const char *garden = (const char *)in->cells;
    char *out = (char *)answer->bytes;
    return has_options(options)
               ? gb_flowers_strided(garden, in->cols, in->rows, in->cols, out, in->cols, options)
               : gb_flowers(garden, in->rows, in->cols, out);
}

const subject lava = {&gb_lava_problem, &gen_lava_domain, call_lava};
const subject flowers = {&gb_flowers_problem, &gen_flowers_domain, call_flowers};

gb_status call_memcpy(const gb_grid *in, const gb_options *options, gb_answer *answer) {
    (void)options;
    memcpy(answer->bytes, in->cells, gb_grid_area(in));
    return GB_OK;
}

void require(bool condition, const char *complaint) {
    if (!condition) {
        (void)fprintf(stderr, "bench-kernels: %s\n", complaint);
        exit(2);
    }
}

void build_course(subject s, const char *family, size_t rows, size_t cols, int orientation) {
    grid_count = rows * cols < LARGE_AREA ? MOST_GRIDS : 1;
    for (size_t i = 0; i < grid_count; i++) {
        gen_recipe recipe = gen_plain_recipe(gen_find_family(s.domain, family), rows, cols, i + 1);
        recipe.orientation = orientation;
        require(recipe.family && gen_build(s.domain, &recipe, &grids[i]) == GB_OK, family);
    }
    require(gb_grid_resize(&output, rows, cols) == GB_OK, "out of memory");
}

/* One thread is timed by its CPU time, which other programs disturb less. */
static double clock_of(const entrant *e) {
    struct timespec now;
    clock_gettime(e->options.threads > 1 ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double time_laps(const entrant *e, size_t laps) {
    double start = clock_of(e);
    for (size_t i = 0; i < laps * grid_count; i++) {
        gb_answer answer = {.bytes = output.cells};
        const gb_grid *grid = &grids[grid_count > 1 ? i % MOST_GRIDS : 0];
        require(e->solve(grid, &e->options, &answer) == GB_OK, "a kernel failed");
    }
    return (clock_of(e) - start) / (double)(laps * grid_count);
}

static void warm_up_and_check(entrant *entrants, size_t count) {
    size_t area = gb_grid_area(&output);
    for (entrant *e = entrants; e < entrants + count; e++) {
        memset(output.cells, 0, area);
        e->seconds = time_laps(e, 1);
        if (e == entrants) {
            require(gb_grid_copy(&first_output, &output) == GB_OK, "out of memory");
        }
        require(e->solve == call_memcpy || memcmp(output.cells, first_output.cells, area) == 0,
                "the outputs differ");
    }
}

static double best_of(const entrant *e, const entrant *end) {
    double best = NAN;
    for (; e < end; e++) {
        best = fmin(best, e->seconds);
    }
    return best;
}

double race(entrant *entrants, size_t count, size_t first_rival) {
    const entrant *rivals = entrants + first_rival, *end = entrants + count;
    warm_up_and_check(entrants, count);
    for (int round = 0; round < ROUNDS; round++) {
        for (entrant *e = entrants; e < end; e++) {
            if (round < 2 || e < rivals || e->seconds < FAR_BEHIND * best_of(rivals, end)) {
                size_t laps = (size_t)(LEAST_SECONDS / (e->seconds * (double)grid_count)) + 1;
                e->seconds = fmin(e->seconds, time_laps(e, laps));
            }
        }
    }
    return best_of(rivals, end);
}

static size_t bytes_allocated(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

size_t scratch_taken(gb_kernel *solve) {
    gb_options options = {.scratch = gb_scratch_new()};
    size_t before = bytes_allocated();
    require(solve(grids, &options, &(gb_answer){.bytes = output.cells}) == GB_OK,
            "a kernel failed");
    size_t taken = bytes_allocated() - before;
    gb_scratch_free(options.scratch);
    return taken;
}
