/* Times gb_lava and gb_flowers beside their rivals. scripts/bench-kernels builds and runs it. */
#include "gen/gen.h"
#include "solvers/base/grid.h"
#include "solvers/problem.h"

#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_GRIDS = 8, MOST_RIVALS = 8, ROUNDS = 7, LARGE_AREA = 1 << 22 };
static const double LEAST_SECONDS = 2e-4;

static gb_status call_lava(const gb_grid *in, const gb_options *options, gb_answer *answer) {
    const char *map = (const char *)in->cells;
    char *out = (char *)answer->bytes;
    return options->threads > 1 || options->cpu
               ? gb_lava_strided(map, in->cols, in->rows, in->cols, in->numbers[0], out, in->cols,
                                 options)
               : gb_lava(map, in->rows, in->cols, in->numbers[0], out);
}

static gb_status call_flowers(const gb_grid *in, const gb_options *options, gb_answer *answer) {
    const char *garden = (const char *)in->cells;
    char *out = (char *)answer->bytes;
    return options->threads > 1 || options->cpu
               ? gb_flowers_strided(garden, in->cols, in->rows, in->cols, out, in->cols, options)
               : gb_flowers(garden, in->rows, in->cols, out);
}

static gb_status call_memcpy(const gb_grid *in, const gb_options *options, gb_answer *answer) {
    (void)options;
    memcpy(answer->bytes, in->cells, gb_grid_area(in));
    return GB_OK;
}

typedef struct subject {
    const gb_problem *problem;
    const gen_domain *domain;
    gb_kernel *call;
} subject;

static const subject lava = {&gb_lava_problem, &gen_lava_domain, call_lava};
static const subject flowers = {&gb_flowers_problem, &gen_flowers_domain, call_flowers};

typedef struct entrant {
    gb_kernel *solve;
    gb_options options;
    double seconds; /* for one grid, in the best round */
} entrant;

/* The grids of the current row of the table, taken in rotation. */
static gb_grid grids[MOST_GRIDS], output, first_output;
static size_t grid_count;
static gb_scratch *scratch;
static __typeof__(gb_plugin_v1) *list_peers;

static void require(bool condition, const char *what) {
    if (!condition) {
        (void)fprintf(stderr, "bench-kernels: %s\n", what);
        exit(2);
    }
}

static void build(subject s, const char *family, size_t rows, size_t cols, int orientation) {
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

/* The entrants take turns, and all but memcpy must give the first one's output. */
static void race(entrant *entrants, size_t count) {
    for (size_t i = 0; i < count; i++) {
        time_laps(&entrants[i], 1);
        if (i == 0) {
            require(gb_grid_copy(&first_output, &output) == GB_OK, "out of memory");
        }
        require(entrants[i].solve == call_memcpy ||
                    memcmp(output.cells, first_output.cells, gb_grid_area(&output)) == 0,
                "the outputs differ");
        entrants[i].seconds = time_laps(&entrants[i], 1);
    }
    for (int round = 0; round < (grid_count > 1 ? ROUNDS : 1); round++) {
        for (entrant *e = entrants; e < entrants + count; e++) {
            size_t laps = (size_t)(LEAST_SECONDS / (e->seconds * MOST_GRIDS)) + 1;
            e->seconds = fmin(e->seconds, time_laps(e, laps));
        }
    }
}

static double best_from(size_t first, const entrant *entrants, size_t count) {
    double best = NAN;
    for (size_t i = first; i < count; i++) {
        best = fmin(best, entrants[i].seconds);
    }
    return best;
}

/* Prints a row, and returns how many times faster than the best peer we are. */
static double against_peers(subject s, const char *family, int orientation) {
    entrant entrants[MOST_RIVALS] = {{.solve = s.call},
                                     {.solve = s.call, .options.cpu = GB_CPU_BASELINE},
                                     {.solve = call_memcpy}};
    size_t count = 3;
    gb_plugin peer;
    for (size_t i = 0; list_peers && count < MOST_RIVALS && list_peers(i, &peer); i++) {
        if (strcmp(peer.problem, s.problem->name) == 0) {
            entrants[count++].solve = peer.solve;
        }
    }
    build(s, family, 500, 500, orientation);
    race(entrants, count);
    double ours = entrants[0].seconds, theirs = best_from(3, entrants, count);
    printf("%-8s %-16s %4d %8.1f %8.1f %8.1f %8.1f %8.2f\n", s.problem->name, family, orientation,
           ours * 1e6, entrants[1].seconds * 1e6, theirs * 1e6, theirs / ours,
           ours / entrants[2].seconds);
    return theirs / ours;
}

static void print_peers_heading(void) {
    printf("\n500 by 500, in microseconds\n%-25s %4s %8s %8s %8s %8s %8s\n", "", "turn", "default",
           "baseline", "OpenCV", "x faster", "x memcpy");
}

static void table_of_peers(void) {
    static const char *const twelve[] = {
        "open",          "noise-60", "noise-67", "noise-78",   "noise-90", "snake-rows",
        "snake-columns", "spiral",   "maze",     "staircases", "comb",     "isolated-walls"};
    print_peers_heading();
    double product = 1;
    for (size_t i = 0; i < GB_COUNT(twelve); i++) {
        product *= against_peers(lava, twelve[i], 0);
    }
    printf("geometric mean of these twelve: %.1f times OpenCV\n", pow(product, 1.0 / 12));
    static const char *const gardens[] = {"empty", "noise-10", "noise-50", "noise-90", "full"};
    for (size_t i = 0; i < GB_COUNT(gardens); i++) {
        against_peers(flowers, gardens[i], 0);
    }
}

static void table_of_families(void) {
    print_peers_heading();
    for (size_t i = 0; i < lava.domain->family_count; i++) {
        const gen_family *family = lava.domain->families[i];
        against_peers(lava, family->name, 0);
        if (family->uses_orientation) {
            against_peers(lava, family->name, GEN_ORIENTATIONS - 1);
        }
    }
}

/* Prints our time over that of the best other tuned variant, starred if past 10% and 20 ns. */
static void against_variants(subject s, const char *family, size_t rows, size_t cols) {
    entrant entrants[MOST_RIVALS] = {{.solve = s.call}};
    size_t count = s.problem->variant_count;
    for (size_t i = 1; i < count; i++) {
        entrants[i] = (entrant){s.problem->variants[i - 1].solve, {.scratch = scratch}, 0};
    }
    build(s, family, rows, cols, 0);
    race(entrants, count);
    double ours = entrants[0].seconds, theirs = best_from(1, entrants, count);
    bool behind = ours > 1.1 * theirs && ours > theirs + 20e-9;
    printf(" %6.0f/%-6.0f%c", ours * 1e9, theirs * 1e9, behind ? '*' : ' ');
}

static void table_of_small_grids(void) {
    static const size_t sizes[][2] = {
        {1, 1},     {2, 2},    {3, 3},    {4, 4},    {5, 5},    {6, 6},    {8, 8},    {9, 9},
        {12, 12},   {13, 13},  {16, 16},  {17, 17},  {23, 23},  {24, 24},  {33, 33},  {65, 65},
        {129, 129}, {1, 20},   {20, 1},   {20, 3},   {1, 5000}, {5000, 1}, {3, 5000}, {5000, 3},
        {8, 5000},  {500, 12}, {500, 15}, {500, 31}, {500, 33}, {500, 63}, {500, 65}};
    static const char *const families[] = {"open",          "noise-67", "maze",
                                           "snake-columns", "uniform",  "checkerboard"};
    printf("\nSmall and thin grids, in nanoseconds: default/best other variant\n%9s", "");
    for (size_t f = 0; f < GB_COUNT(families); f++) {
        printf(" %14s", families[f]);
    }
    printf(" %14s\n", "flowers");
    for (size_t i = 0; i < GB_COUNT(sizes); i++) {
        printf("%4zux%-4zu", sizes[i][0], sizes[i][1]);
        for (size_t f = 0; f < GB_COUNT(families); f++) {
            against_variants(lava, families[f], sizes[i][0], sizes[i][1]);
        }
        against_variants(flowers, "noise-25", sizes[i][0], sizes[i][1]);
        printf("\n");
    }
}

static void against_size(subject s, const char *family, size_t side) {
    entrant usual = {.solve = s.call};
    build(s, family, 500, 500, 0);
    race(&usual, 1);
    entrant large[] = {
        {.solve = s.call}, {.solve = s.call, .options.threads = 2}, {.solve = call_memcpy}};
    build(s, family, side, side, 0);
    race(large, GB_COUNT(large));
    double each = large[0].seconds / (double)(side * side);
    printf("%-8s %-16s %6zu %9.3f %9.2f %9.2f %9.2f\n", s.problem->name, family, side, each * 1e9,
           each / (usual.seconds / (500 * 500)), large[0].seconds / large[2].seconds,
           large[0].seconds / large[1].seconds);
}

static void table_of_size(size_t side, size_t family_count) {
    static const char *const families[] = {"open",     "noise-60", "snake-columns", "maze",
                                           "noise-90", "spiral",   "maze-prim",     "staircases"};
    printf("\n%-25s %6s %9s %9s %9s %9s\n", "Large grids", "side", "ns a cell", "x at 500",
           "x memcpy", "2 threads");
    for (size_t i = 0; i < family_count; i++) {
        against_size(lava, families[i], side);
    }
    against_size(flowers, "noise-25", side);
}

static void table_of_large_grids(void) {
    table_of_size(5000, 8);
}

static void table_of_huge_grids(void) {
    table_of_size(20000, 3);
}

/* Usage: bench_kernels PLUGIN [TABLE...] */
int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*print)(void);
    } tables[] = {{"peers", table_of_peers},
                  {"families", table_of_families},
                  {"small", table_of_small_grids},
                  {"large", table_of_large_grids},
                  {"huge", table_of_huge_grids}};
    require(argc > 1, "no plugin named");
    void *plugin = dlopen(argv[1], RTLD_NOW);
    list_peers = plugin ? (__typeof__(list_peers))dlsym(plugin, "gb_plugin_v1") : NULL;
    scratch = gb_scratch_new();
    for (size_t i = 0; i < GB_COUNT(tables); i++) {
        bool wanted = argc == 2;
        for (int arg = 2; arg < argc; arg++) {
            wanted |= strcmp(argv[arg], tables[i].name) == 0;
        }
        if (wanted) {
            tables[i].print();
        }
    }
    return 0;
}
