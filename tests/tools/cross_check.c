/* Checks every variant against its reference, with only solvers/ and gen/, so that
 * scripts/cross-check can build it for any CPU. What it prints on standard output is the same on
 * every machine. */
#include "gen/gen.h"
#include "gen/random.h"
#include "solvers/base/cpu.h"
#include "solvers/base/grid.h"
#include "solvers/problem.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* A fence is a whole number of pages on any CPU. */
enum { ARENA_SIZE = 1 << 18, FENCE_SIZE = 1 << 16, MOST_COLS = 130, WORK_LIMIT = 2000000 };

typedef struct tally {
    const gb_problem *problem;
    const gen_domain *domain;
    gen_random random;
    size_t cases, answers, skipped;
    uint64_t digest; /* of the inputs and the work counts */
} tally;

static unsigned char *in_arena, *out_arena, expected[ARENA_SIZE];
static gb_grid grid;
static char case_id[GEN_ID_SIZE];

static void require(bool condition, const char *who, const char *complaint) {
    if (!condition) {
        (void)fprintf(stderr, "cross-check: %s: %s: %s\n", case_id, who, complaint);
        exit(1);
    }
}

static unsigned char *map_fenced(void) {
    unsigned char *start =
        mmap(NULL, ARENA_SIZE + 2 * FENCE_SIZE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    require(start != MAP_FAILED &&
                mprotect(start + FENCE_SIZE, ARENA_SIZE, PROT_READ | PROT_WRITE) == 0,
            "mmap", "out of memory");
    return start + FENCE_SIZE;
}

static void digest(tally *t, uint64_t value) {
    t->digest = gen_next(&(gen_random){t->digest ^ value});
}

/* False if a search gave up. */
static bool solve(tally *t, const gb_variant *variant, const gb_grid *input, gb_answer *answer) {
    gb_status status = variant->solve(input, &(gb_options){.work_limit = WORK_LIMIT}, answer);
    require(status == GB_OK || status == GB_WORK_LIMIT, variant->name, gb_status_text(status));
    digest(t, answer->work);
    t->skipped += status != GB_OK;
    return status == GB_OK;
}

static void check_variant(tally *t, const gb_variant *variant, gb_span right, bool at_end) {
    size_t area = gb_grid_area(&grid), offset = at_end ? ARENA_SIZE - area : 0;
    gb_grid input = grid;
    input.cells = memcpy(in_arena + offset, grid.cells, area);
    gb_answer answer = {.bytes = memset(out_arena + offset, 0, area), .length = area};
    if (solve(t, variant, &input, &answer)) {
        gb_message why = {0};
        gb_ruling ruling =
            t->problem->check(t->problem, &grid, right, gb_answer_span(&answer), &why);
        require(ruling == GB_RIGHT, variant->name, why.text);
        t->answers++;
    }
}

static void check_case(tally *t, size_t family, size_t rows, size_t cols) {
    gen_recipe recipe = gen_plain_recipe(t->domain->families[family % t->domain->family_count],
                                         rows, cols, gen_next(&t->random));
    gen_write_id(t->domain, &recipe, case_id);
    require(gen_build(t->domain, &recipe, &grid) == GB_OK, "generator", "failed");
    for (size_t i = 0; i < gb_grid_area(&grid); i++) {
        digest(t, grid.cells[i]);
    }
    t->cases++;
    gb_answer right = {.bytes = expected, .length = gb_grid_area(&grid)};
    if (!solve(t, t->problem->variants, &grid, &right)) {
        return;
    }
    for (size_t i = 1; i < t->problem->variant_count; i++) {
        check_variant(t, &t->problem->variants[i], gb_answer_span(&right), false);
        check_variant(t, &t->problem->variants[i], gb_answer_span(&right), true);
    }
}

static void check_grids(tally *t) {
    for (size_t family = 0; family < t->domain->family_count; family++) {
        for (size_t cols = 1; cols <= MOST_COLS; cols++) {
            check_case(t, family, gen_between(&t->random, 1, cols % 2 ? 8 : 40), cols);
        }
        check_case(t, family, 500, 500);
    }
}

static void check_boards(tally *t) {
    for (size_t family = 0; family < t->domain->family_count; family++) {
        for (size_t side = 1; side <= 8; side++) {
            check_case(t, family, side, gen_between(&t->random, 1, side));
            check_case(t, family, gen_between(&t->random, 1, 2), side * side);
        }
    }
}

int main(void) {
    static const gen_domain *const domains[] = {&gen_lava_domain, &gen_flowers_domain,
                                                &gen_floodit_domain};
    in_arena = map_fenced();
    out_arena = map_fenced();
    (void)fprintf(stderr, "CPU level: %s\n", gb_cpu_name(GB_CPU_BEST));
    for (size_t i = 0; i < GB_COUNT(domains); i++) {
        tally t = {.problem = gb_find_problem(domains[i]->name), .domain = domains[i]};
        (t.problem->is_search ? check_boards : check_grids)(&t);
        require(t.answers > t.cases, t.problem->name, "too many searches gave up");
        printf("%s: %zu cases, %zu answers right, %zu searches cut short, digest %016" PRIx64 "\n",
               t.problem->name, t.cases, t.answers, t.skipped, t.digest);
    }
    gb_grid_free(&grid);
    return 0;
}
