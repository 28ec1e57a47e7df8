/* Prints Markdown tables of gb_lava and gb_flowers beside their rivals, for scripts/bench-kernels.
 */
#include "tests/tools/race.h"

#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ENTRANTS = 8, SIDE = 500 };

static const char *const maps[] = {"open",     "noise-60",   "noise-67",      "noise-78",
                                   "noise-90", "snake-rows", "snake-columns", "spiral",
                                   "maze",     "staircases", "comb",          "isolated-walls"};

static gb_scratch *scratch;
static __typeof__(gb_plugin_v1) *list_peers;

/* The names of the columns are separated by '|'. */
static void print_heading(const char *title, const char *columns) {
    printf("\n## %s\n\n| %s |\n|---|", title, columns);
    for (const char *at = columns; (at = strchr(at, '|')); at++) {
        printf("--:|");
    }
    printf("\n");
}

/* ---- Against OpenCV and memcpy ---- */

#define PEER_COLUMNS                                                                               \
    "Input | Orientation | Default, µs | Baseline CPU, µs | OpenCV, µs | OpenCV / default | "   \
    "Default / memcpy"

typedef struct standing {
    int orientation;
    double ours, baseline, copy, peers; /* seconds; `peers` is NaN without OpenCV */
} standing;

static standing against_peers(subject s, const char *family, int orientation) {
    entrant entrants[MOST_ENTRANTS] = {{.solve = s.call},
                                       {.solve = s.call, .options.cpu = GB_CPU_BASELINE},
                                       {.solve = call_memcpy}};
    size_t first_peer = 3, count = first_peer;
    gb_plugin peer;
    for (size_t i = 0; list_peers && count < MOST_ENTRANTS && list_peers(i, &peer); i++) {
        if (strcmp(peer.problem, s.problem->name) == 0) {
            entrants[count++].solve = peer.solve;
        }
    }
    build_course(s, family, SIDE, SIDE, orientation);
    double peers = race(entrants, count, first_peer);
    return (standing){orientation, entrants[0].seconds, entrants[1].seconds, entrants[2].seconds,
                      peers};
}

static double lead(standing result) {
    return result.peers / result.ours;
}

static void print_standing(subject s, const char *family, standing result) {
    printf("| %s, %s | %d | %.1f | %.1f | %.1f | %.1f | %.1f |\n", s.problem->name, family,
           result.orientation, result.ours * 1e6, result.baseline * 1e6, result.peers * 1e6,
           lead(result), result.ours / result.copy);
}

static void table_of_peers(void) {
    static const char *const gardens[] = {"empty", "noise-10", "noise-50", "noise-90", "full"};
    print_heading("500×500", PEER_COLUMNS);
    double mean_lead = 1;
    for (size_t i = 0, count = GB_COUNT(maps); i < count; i++) {
        standing result = against_peers(lava, maps[i], 0);
        print_standing(lava, maps[i], result);
        mean_lead *= pow(lead(result), 1.0 / (double)count);
    }
    printf("| lava, geometric mean | | | | | %.1f | |\n", mean_lead);
    for (size_t i = 0; i < GB_COUNT(gardens); i++) {
        print_standing(flowers, gardens[i], against_peers(flowers, gardens[i], 0));
    }
}

static void table_of_families(void) {
    print_heading("500×500, every lava family in its worst orientation", PEER_COLUMNS);
    for (size_t i = 0; i < lava.domain->family_count; i++) {
        const gen_family *family = lava.domain->families[i];
        standing worst = against_peers(lava, family->name, 0);
        for (int turn = 1; family->uses_orientation && turn < GEN_ORIENTATIONS; turn++) {
            standing result = against_peers(lava, family->name, turn);
            worst = lead(result) < lead(worst) ? result : worst;
        }
        print_standing(lava, family->name, worst);
    }
}

/* ---- Against the other variants ---- */

/* The public call, then every variant but the default, which it stands for. */
static size_t enter_variants(subject s, entrant *entrants) {
    entrants[0] = (entrant){.solve = s.call};
    for (size_t i = 1; i < s.problem->variant_count; i++) {
        entrants[i] = (entrant){s.problem->variants[i - 1].solve, {.scratch = scratch}, 0};
    }
    return s.problem->variant_count;
}

static void table_of_variants(void) {
    print_heading("500×500, the lava variants in µs",
                  "Input | Default | reference | bfs | scanline");
    for (size_t i = 0; i < GB_COUNT(maps); i++) {
        entrant entrants[MOST_ENTRANTS];
        size_t count = enter_variants(lava, entrants);
        build_course(lava, maps[i], SIDE, SIDE, 0);
        race(entrants, count, count);
        printf("| %s |", maps[i]);
        for (const entrant *e = entrants; e < entrants + count; e++) {
            printf(" %.0f |", e->seconds * 1e6);
        }
        printf("\n");
    }
}

static void against_variants(subject s, const char *family, size_t rows, size_t cols) {
    entrant entrants[MOST_ENTRANTS];
    size_t count = enter_variants(s, entrants);
    build_course(s, family, rows, cols, 0);
    double theirs = race(entrants, count, 1), ours = entrants[0].seconds;
    const char *bold = ours > 1.1 * theirs && ours > theirs + 20e-9 ? "**" : "";
    printf(" %s%.0f / %.0f%s |", bold, ours * 1e9, theirs * 1e9, bold);
}

static void table_of_sizes(const char *title, const size_t (*sizes)[2], size_t count) {
    static const char *const families[] = {"open",       "noise-67",      "maze",
                                           "snake-rows", "snake-columns", "staircases",
                                           "uniform",    "checkerboard"};
    char columns[256] = "Rows×columns", *end = strchr(columns, '\0');
    for (size_t f = 0; f < GB_COUNT(families); f++) {
        end = stpcpy(stpcpy(end, " | "), families[f]);
    }
    stpcpy(end, " | flowers");
    print_heading(title, columns);
    for (size_t i = 0; i < count; i++) {
        printf("| %zu×%zu |", sizes[i][0], sizes[i][1]);
        for (size_t f = 0; f < GB_COUNT(families); f++) {
            against_variants(lava, families[f], sizes[i][0], sizes[i][1]);
        }
        against_variants(flowers, "noise-25", sizes[i][0], sizes[i][1]);
        printf("\n");
    }
    printf("\nDefault / best other variant, in ns. Bold: behind by over 10%% and over 20 ns.\n");
}

static void table_of_small_grids(void) {
    static const size_t sizes[][2] = {{1, 1},   {2, 2},   {3, 3},   {4, 4},   {5, 5},    {6, 6},
                                      {7, 7},   {8, 8},   {9, 9},   {10, 10}, {11, 11},  {12, 12},
                                      {13, 13}, {14, 14}, {16, 16}, {17, 17}, {20, 20},  {25, 25},
                                      {32, 32}, {33, 33}, {50, 50}, {65, 65}, {100, 100}};
    table_of_sizes("Small grids", sizes, GB_COUNT(sizes));
}

static void table_of_thin_grids(void) {
    static const size_t sizes[][2] = {
        {1, 20},   {20, 1},   {3, 20},   {20, 3},   {1, 500},  {500, 1},  {3, 500},
        {500, 3},  {1, 5000}, {5000, 1}, {2, 5000}, {5000, 2}, {3, 5000}, {5000, 3},
        {8, 5000}, {500, 5},  {500, 8},  {500, 12}, {500, 15}, {500, 16}, {500, 17},
        {500, 31}, {500, 32}, {500, 33}, {500, 63}, {500, 64}, {500, 65}, {500, 129}};
    table_of_sizes("Thin grids, and widths about a vector's size", sizes, GB_COUNT(sizes));
}

/* ---- Against their own pace at 500 a side ---- */

static void against_size(subject s, const char *family, size_t side) {
    entrant usual = {.solve = s.call};
    build_course(s, family, SIDE, SIDE, 0);
    race(&usual, 1, 1);
    entrant large[] = {
        {.solve = s.call}, {.solve = call_memcpy}, {.solve = s.call, .options.threads = 2}};
    build_course(s, family, side, side, 0);
    race(large, GB_COUNT(large), GB_COUNT(large));
    double cells = (double)(side * side), each = large[0].seconds / cells;
    printf("| %s, %s | %zu | %.3f | %.2f | %.2f | %.2f | %.2f |\n", s.problem->name, family, side,
           each * 1e9, each / (usual.seconds / (SIDE * SIDE)), large[0].seconds / large[1].seconds,
           large[0].seconds / large[2].seconds, (double)scratch_taken(s.call) / cells);
}

static void table_of_sides(const char *title, const size_t *sides, size_t count) {
    static const char *const families[] = {"open",          "noise-60", "noise-90",  "snake-rows",
                                           "snake-columns", "maze",     "staircases"};
    print_heading(title, "Input | Side | ns a cell | Against 500 a side | Against memcpy | "
                         "Speed-up on 2 threads | Scratch, bytes a cell");
    for (size_t i = 0; i < count; i++) {
        for (size_t f = 0; f < GB_COUNT(families); f++) {
            against_size(lava, families[f], sides[i]);
        }
        against_size(flowers, "noise-25", sides[i]);
    }
}

static void table_of_large_grids(void) {
    static const size_t sides[] = {SIDE, 1500, 5000};
    table_of_sides("Large grids", sides, GB_COUNT(sides));
}

static void table_of_huge_grids(void) {
    table_of_sides("Huge grids", &(size_t){20000}, 1);
}

static const struct {
    const char *name;
    void (*print)(void);
} tables[] = {{"peers", table_of_peers},       {"families", table_of_families},
              {"variants", table_of_variants}, {"small", table_of_small_grids},
              {"thin", table_of_thin_grids},   {"large", table_of_large_grids},
              {"huge", table_of_huge_grids}};

static void print_table(const char *name) {
    size_t i = 0;
    while (strcmp(tables[i].name, name) != 0) {
        require(++i < GB_COUNT(tables), "no such table: scripts/bench-kernels lists them");
    }
    tables[i].print();
}

/* Usage: bench_kernels PLUGIN [TABLE...] */
int main(int argc, char **argv) {
    require(argc > 1, "no plugin named");
    void *plugin = dlopen(argv[1], RTLD_NOW);
    list_peers = plugin ? (__typeof__(list_peers))dlsym(plugin, "gb_plugin_v1") : NULL;
    scratch = gb_scratch_new();
    for (size_t i = 0; argc == 2 && i < GB_COUNT(tables); i++) {
        tables[i].print();
    }
    for (int arg = 2; arg < argc; arg++) {
        print_table(argv[arg]);
    }
    return 0;
}
