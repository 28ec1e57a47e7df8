/* Fails each allocation of the library in turn. The linker routes them through this file. */
#include "gen/gen.h"
#include "tests/support/texts.h"
#include "tests/support/unit.h"

#include <stdatomic.h>
#include <stdlib.h>

#define WRAP(type, name, ...)                                                                      \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    type wrapped_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                     \
    type wrapped_##name(__VA_ARGS__)

static atomic_long allocations, live_blocks;
static long doomed; /* the allocation that fails, counted from 1 */

static bool next_succeeds(void) {
    return ++allocations != doomed;
}

static void *counted(void *block) {
    live_blocks += block != NULL;
    return block;
}

WRAP(void *, malloc, size_t size) {
    return next_succeeds() ? counted(real_malloc(size)) : NULL;
}

WRAP(void *, calloc, size_t count, size_t size) {
    return next_succeeds() ? counted(real_calloc(count, size)) : NULL;
}

WRAP(void *, aligned_alloc, size_t alignment, size_t size) {
    return next_succeeds() ? counted(real_aligned_alloc(alignment, size)) : NULL;
}

WRAP(void *, realloc, void *block, size_t size) {
    if (!block) {
        return wrapped_malloc(size);
    }
    return next_succeeds() ? real_realloc(block, size) : NULL;
}

WRAP(void, free, void *block) {
    live_blocks -= block != NULL;
    real_free(block);
}

typedef struct job {
    const gb_problem *problem;
    const gb_variant *variant;
    gb_grid input;
    gb_options options;
    bool uses_scratch;
    gb_text text, right_answer;
} job;

/* Returns how many allocations the call makes. */
static long fail_each_allocation(gb_status (*call)(const job *), const job *job) {
    for (long turn = 1;; turn++) {
        long blocks_before = live_blocks;
        allocations = 0;
        doomed = turn;
        gb_status status = call(job);
        doomed = 0;
        bool failed = allocations >= turn;
        if (status != (failed ? GB_OUT_OF_MEMORY : GB_OK) || live_blocks != blocks_before) {
            fail_msg("%s %s, %zux%zu, allocation %ld: %s, and %ld blocks leaked\n",
                     job->problem->name, job->variant->name, job->input.rows, job->input.cols, turn,
                     gb_status_text(status), live_blocks - blocks_before);
        }
        if (!failed) {
            return turn - 1;
        }
    }
}

static gb_status solve(const job *job) {
    static unsigned char output[1 << 22];
    gb_options options = job->options;
    options.scratch = job->uses_scratch ? gb_scratch_new() : NULL;
    if (job->uses_scratch && !options.scratch) {
        return GB_OUT_OF_MEMORY;
    }
    gb_answer answer = {.bytes = output, .length = gb_grid_area(&job->input)};
    gb_status status = job->variant->solve(&job->input, &options, &answer);
    if (status == GB_OUT_OF_MEMORY && job->uses_scratch) {
        answer.length = gb_grid_area(&job->input);
        assert_int_equal(job->variant->solve(&job->input, &options, &answer), GB_OK);
    }
    gb_scratch_free(options.scratch);
    if (status == GB_OK || job->uses_scratch) {
        gb_message why;
        doomed = 0;
        long made = allocations;
        assert_int_equal(job->problem->check(job->problem, &job->input,
                                             gb_text_span(&job->right_answer),
                                             gb_answer_span(&answer), &why),
                         GB_RIGHT);
        allocations = made;
    }
    return status;
}

static gb_status read_text(const job *job) {
    gb_grid grid = {0};
    gb_message why;
    gb_status status = job->problem->read_input(job->problem, gb_text_span(&job->text),
                                                (gb_dialect){0}, &grid, &why);
    if (status == GB_OK) {
        gb_grid_free(&grid);
    }
    return status;
}

static gb_status write_text(const job *job) {
    gb_text text = {0};
    job->problem->write_input(job->problem, &job->input, (gb_dialect){0}, &text);
    job->problem->write_answer(job->problem, &job->input, gb_text_span(&job->right_answer),
                               (gb_dialect){0}, &text);
    gb_status status = text.failed ? GB_OUT_OF_MEMORY : GB_OK;
    gb_text_free(&text);
    return status;
}

/* Returns how many allocations the variants from number `first` on made. */
static long try_case(const gen_domain *domain, const char *id, size_t first, gb_options options) {
    job job = {.problem = gb_find_problem(domain->name), .options = options};
    gen_recipe recipe;
    gb_message why;
    assert_true(gen_read_id(domain, id, &recipe, &why));
    assert_int_equal(gen_build(domain, &recipe, &job.input), GB_OK);
    job.right_answer = answer_by(gb_default_variant(job.problem), &job.input);
    job.problem->write_input(job.problem, &job.input, (gb_dialect){0}, &job.text);
    long made = 0;
    for (size_t i = first; i < job.problem->variant_count; i++) {
        job.variant = &job.problem->variants[i];
        job.uses_scratch = false;
        made += fail_each_allocation(solve, &job);
        job.uses_scratch = !job.problem->is_search;
        made += job.uses_scratch ? fail_each_allocation(solve, &job) : 0;
    }
    assert_true(fail_each_allocation(read_text, &job) > 0);
    assert_true(fail_each_allocation(write_text, &job) > 0);
    gb_text_free(&job.text);
    gb_text_free(&job.right_answer);
    gb_grid_free(&job.input);
    return made;
}

static const gb_options one_thread = {0}, two_threads = {.threads = 2};

TEST(lava_survives_each_failed_allocation) {
    assert_true(try_case(&gen_lava_domain, "lava:maze:5x5:1", 0, one_thread) > 0);
    assert_true(try_case(&gen_lava_domain, "lava:maze:300x300:1", 0, one_thread) > 0);
    assert_true(try_case(&gen_lava_domain, "lava:maze:2000x2000:1", 3, two_threads) > 0);
}

TEST(flowers_survives_each_failed_allocation) {
    assert_true(try_case(&gen_flowers_domain, "flowers:noise:5x5:1", 0, one_thread) > 0);
    assert_true(try_case(&gen_flowers_domain, "flowers:noise:2000x2000:1", 2, two_threads) > 0);
}

TEST(floodit_survives_each_failed_allocation) {
    const gen_domain *domain = &gen_floodit_domain;
    const gb_options little_memory = {.memory_limit = 1 << 16};
    assert_true(try_case(domain, "floodit:noise:4x4:1:colours=4", 0, one_thread) > 0);
    assert_true(try_case(domain, "floodit:noise:12x12:1:colours=6", 2, one_thread) > 0);
    assert_true(try_case(domain, "floodit:noise:8x8:1:colours=6", 2, little_memory) > 0);
    assert_true(try_case(domain, "floodit:two-colours:60x60:1", 2, two_threads) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lava_survives_each_failed_allocation),
        cmocka_unit_test(flowers_survives_each_failed_allocation),
        cmocka_unit_test(floodit_survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
