#include "bench/compare/bout.h"

#include "bench/core/child.h"
#include "bench/core/files.h"
#include "bench/timing/kernel_loop.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

/* Seconds of one side. A lap is long enough to dwarf reading the clock, and otherwise as short as
 * can be, so that the machine seldom changes pace within it. */
#define SHORTEST_LAP 120e-6
#define KERNEL_BOUT 1.5e-3
#define PROGRAM_BOUT 5e-3

/* A page fault costs about a hundredth of this. */
#define SECONDS_THAT_HIDE_A_FAULT 150e-6

enum { MOST_LAPS = 8, MOST_TRIES = 3 };

typedef struct ring {
    bout *bout;
    const gate *gate;
    duel *duel;
    unsigned char *output; /* of both kernels, so that neither is luckier in its place */
} ring;

static run_usage time_kernel(const ring *ring, side which, size_t input, size_t calls) {
    gb_kernel *kernel = duel_solver(ring->duel, which)->kernel;
    const gb_grid *inputs = ring->duel->load->inputs;
    const size_t input_count = ring->duel->answers->len;
    const gb_options options = {.threads = 1};
    ring->bout->running_side = which;
    double cpu = own_cpu_seconds(), wall = gb_now();
    for (; calls > 0; calls--, input = input + 1 < input_count ? input + 1 : 0) {
        gb_answer answer = {.bytes = ring->output, .length = gb_grid_area(&inputs[input])};
        ring->bout->running_input = input;
        kernel(&inputs[input], &options, &answer);
    }
    wall = gb_now() - wall;
    return (run_usage){.cpu_seconds = own_cpu_seconds() - cpu, .wall_seconds = wall};
}

static run_usage time_program(const ring *ring, side which, size_t input) {
    duel *duel = ring->duel;
    trial_load_known(duel->match->trial, &duel->load->inputs[input], (gb_span){NULL, 0},
                     span_of_bytes(g_ptr_array_index(duel->answers, input)));
    const outcome *result = trial_run(duel->match->trial, duel_solver(duel, which));
    if (result->verdict != VERDICT_ACCEPTED) {
        duel_record_failure(ring->gate, duel, which, input, result);
    }
    return result->usage;
}

/* Otherwise the side that leads would pay for bringing the inputs into the cache. */
static void fetch_inputs(const ring *ring, size_t first, size_t count) {
    const duel *duel = ring->duel;
    for (size_t i = first; i < first + MIN(count, duel->answers->len); i++) {
        const gb_grid *input = &duel->load->inputs[i % duel->answers->len];
        memcpy(ring->output, input->cells, gb_grid_area(input));
    }
}

static long page_faults(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_minflt;
}

/* The heap of a new process grows for a few calls, at the cost of whichever side is running. So a
 * lap is run again if one side took more page faults than the other. */
static void time_kernels(const ring *ring, size_t input, side leader, run_usage usage[SIDES]) {
    size_t calls = ring->bout->plan.calls;
    fetch_inputs(ring, input, calls);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        long before = page_faults();
        usage[leader] = time_kernel(ring, leader, input, calls);
        long between = page_faults();
        usage[other_side(leader)] = time_kernel(ring, other_side(leader), input, calls);
        long excess = labs((page_faults() - between) - (between - before));
        if ((double)excess * SECONDS_THAT_HIDE_A_FAULT < usage[leader].cpu_seconds) {
            return;
        }
    }
}

static void run_lap(const ring *ring, size_t lap, side leader, timed_pair *mean) {
    bout_plan plan = ring->bout->plan;
    size_t input = lap * plan.calls % ring->duel->answers->len;
    run_usage usage[SIDES];
    if (ring->output) {
        time_kernels(ring, input, leader, usage);
    } else {
        usage[leader] = time_program(ring, leader, input);
        usage[other_side(leader)] = time_program(ring, other_side(leader), input);
    }
    for (side which = OLD; which < SIDES; which++) {
        mean->cpu[which] += usage[which].cpu_seconds / (double)(plan.laps * plan.calls);
        mean->wall[which] += usage[which].wall_seconds / (double)(plan.laps * plan.calls);
    }
}

/* In a short lap the side that follows is faster for it, so each leads in half of them. */
static bout_plan plan_for_kernels(timed_pair rehearsal) {
    double call = fmax(fmax(rehearsal.cpu[OLD], rehearsal.cpu[NEW]), 1e-9);
    if (call > 2 * KERNEL_BOUT) {
        return (bout_plan){1, 1};
    }
    double calls = ceil(SHORTEST_LAP / call);
    size_t laps = SIDES * (size_t)ceil(KERNEL_BOUT / SIDES / (calls * call));
    return (bout_plan){MIN(laps, MOST_LAPS), (size_t)calls};
}

/* The check of their answers has shown how long they take. */
static bout_plan plan_for_programs(const duel *duel) {
    double run = fmax(duel->checking_seconds / SIDES / duel->answers->len, SHORTEST_LAP);
    return (bout_plan){MIN((size_t)ceil(PROGRAM_BOUT / run), MOST_LAPS), 1};
}

static size_t largest_area(const duel *duel) {
    size_t area = 0;
    for (size_t i = 0; i < duel->answers->len; i++) {
        area = MAX(area, gb_grid_area(&duel->load->inputs[i]));
    }
    return area;
}

/* The laps of a bout share their luck, so together they count as one pair. */
static timed_pair run_laps(const ring *ring, side leader) {
    timed_pair mean = {0};
    for (size_t lap = 0; lap < ring->bout->plan.laps && ring->duel->open; lap++) {
        run_lap(ring, lap, leader, &mean);
        leader = other_side(leader);
    }
    return mean;
}

static void check_kernel_again(const ring *ring, side which) {
    const duel *duel = ring->duel;
    bout *bout = ring->bout;
    kernel_loop loop = {
        duel_solver(duel, which)->kernel, duel->load->inputs, 1, {.threads = 1}, ring->output};
    bout->running_side = which;
    bout->running_input = 0;
    if (!kernel_loop_check(&loop, 0, duel->match->task->problem,
                           span_of_bytes(g_ptr_array_index(duel->answers, 0)), &bout->fault)) {
        bout->faulty_side = which;
    }
}

/* A first call is mostly cold caches, page faults and the clock, so it rehearses twice. */
static void make_plan(const ring *ring) {
    bout *bout = ring->bout;
    bout->plan = ring->output ? (bout_plan){1, 1} : plan_for_programs(ring->duel);
    for (int i = 0; ring->output && i < 2; i++) {
        bout->plan = plan_for_kernels(run_laps(ring, OLD));
    }
    for (side which = OLD; ring->output && which < SIDES; which++) {
        check_kernel_again(ring, which);
    }
}

timed_pair bout_run(bout *bout, const gate *gate, duel *duel, GRand *random) {
    bout->running = true;
    g_autofree unsigned char *output = gate->plugins[OLD] ? g_malloc(largest_area(duel) + 1) : NULL;
    ring ring = {bout, gate, duel, output};
    if (bout->plan.laps == 0) {
        make_plan(&ring);
    }
    double start = gb_now();
    timed_pair result = run_laps(&ring, random_side(random));
    bout->seconds = gb_now() - start;
    bout->running = false;
    return result;
}
