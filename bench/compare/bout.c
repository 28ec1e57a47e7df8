#include "bench/compare/bout.h"

#include "bench/core/files.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A sample is long enough to dwarf reading the clock, and short enough that the machine seldom
 * changes pace within a pair. */
#define SHORTEST_SAMPLE 100e-6
#define LONGEST_KERNEL_SAMPLE 2e-3
#define LONGEST_PROGRAM_SAMPLE 10e-3

enum { MOST_PAIRS = 5 };

typedef struct ring {
    bout *bout;
    const gate *gate;
    duel *duel;
    unsigned char *output; /* of both kernels, so that neither is luckier in its place */
} ring;

static double cpu_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static run_usage time_kernel(const ring *ring, side which, size_t first, bout_plan plan) {
    gb_kernel *kernel = duel_solver(ring->duel, which)->kernel;
    const gb_grid *inputs = ring->duel->load->inputs;
    const gb_options options = {.threads = 1};
    ring->bout->running_side = which;
    double cpu = cpu_now(), wall = gb_now();
    for (size_t repeat = 0; repeat < plan.repeats; repeat++) {
        for (size_t i = first; i < first + plan.inputs; i++) {
            ring->bout->running_input = i;
            gb_answer answer = {.bytes = ring->output, .length = gb_grid_area(&inputs[i])};
            kernel(&inputs[i], &options, &answer);
        }
    }
    wall = gb_now() - wall;
    return (run_usage){.cpu_seconds = cpu_now() - cpu, .wall_seconds = wall};
}

static run_usage time_program(const ring *ring, side which, size_t first, bout_plan plan) {
    duel *duel = ring->duel;
    run_usage total = {0};
    for (size_t run = 0; duel->open && run < plan.inputs * plan.repeats; run++) {
        size_t i = first + run % plan.inputs;
        trial_load_known(duel->match->trial, &duel->load->inputs[i], (gb_span){NULL, 0},
                         span_of_bytes(g_ptr_array_index(duel->answers, i)));
        const outcome *result = trial_run(duel->match->trial, duel_solver(duel, which));
        if (result->verdict != VERDICT_ACCEPTED) {
            duel_record_failure(ring->gate, duel, which, i, result);
        }
        total.cpu_seconds += result->usage.cpu_seconds;
        total.wall_seconds += result->usage.wall_seconds;
    }
    return total;
}

static timed_pair time_pair(const ring *ring, size_t first, bout_plan plan, GRand *random) {
    timed_pair pair;
    double runs = (double)(plan.inputs * plan.repeats);
    side which = g_rand_boolean(random) ? OLD : NEW;
    for (int turn = 0; turn < SIDES; turn++, which = other_side(which)) {
        run_usage usage = (ring->output ? time_kernel : time_program)(ring, which, first, plan);
        pair.cpu[which] = usage.cpu_seconds / runs;
        pair.wall[which] = usage.wall_seconds / runs;
    }
    return pair;
}

static double time_input(const ring *ring, size_t input, GRand *random) {
    timed_pair pair = time_pair(ring, input, (bout_plan){1, 1, 1}, random);
    return fmax(fmax(pair.cpu[OLD], pair.cpu[NEW]), 1e-8);
}

static bout_plan plan_for_kernels(const ring *ring, GRand *random) {
    bout_plan plan = {0};
    double pass = 0;
    while (pass < LONGEST_KERNEL_SAMPLE && plan.inputs < ring->duel->answers->len) {
        pass += time_input(ring, plan.inputs++, random);
    }
    plan.repeats = (size_t)ceil(SHORTEST_SAMPLE / pass);
    plan.pairs = MIN((size_t)(LONGEST_KERNEL_SAMPLE / pass) | 1, MOST_PAIRS);
    return plan;
}

/* The check of their answers has shown how long they take. */
static bout_plan plan_for_programs(const duel *duel) {
    double run = fmax(duel->checking_seconds / SIDES / duel->answers->len, SHORTEST_SAMPLE);
    return (bout_plan){MIN((size_t)ceil(LONGEST_PROGRAM_SAMPLE / run), duel->answers->len), 1, 1};
}

static int compare_ratios(const void *a, const void *b) {
    const timed_pair *left = a, *right = b;
    double excess = left->cpu[NEW] * right->cpu[OLD] - right->cpu[NEW] * left->cpu[OLD];
    return (excess > 0) - (excess < 0);
}

static size_t largest_area(const duel *duel) {
    size_t area = 0;
    for (size_t i = 0; i < duel->answers->len; i++) {
        area = MAX(area, gb_grid_area(&duel->load->inputs[i]));
    }
    return area;
}

/* The pairs of a bout share their luck, so only the middle one counts. */
void bout_run(bout *bout, const gate *gate, duel *duel, GRand *random) {
    bout->state = BOUT_RUNNING;
    double start = gb_now();
    g_autofree unsigned char *output = gate->plugins[OLD] ? g_malloc(largest_area(duel) + 1) : NULL;
    ring ring = {bout, gate, duel, output};
    if (output) {
        time_input(&ring, 0, random); /* to take the page faults of a new process */
    }
    if (bout->plan.inputs == 0) {
        bout->plan = output ? plan_for_kernels(&ring, random) : plan_for_programs(duel);
    }
    timed_pair pairs[MOST_PAIRS];
    for (size_t i = 0; i < bout->plan.pairs; i++) {
        pairs[i] = time_pair(&ring, 0, bout->plan, random);
    }
    qsort(pairs, bout->plan.pairs, sizeof *pairs, compare_ratios);
    bout->result = pairs[bout->plan.pairs / 2];
    bout->seconds = gb_now() - start;
    bout->state = BOUT_DONE;
}
