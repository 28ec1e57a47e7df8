/* A round gives open duels one bout each. Kernels get a new process for every round, and programs
 * for every run, so that a duel's bouts are independent. */
#include "bench/compare/bout.h"
#include "bench/core/child.h"
#include "solvers/base/clock.h"

enum { WATCH_MILLISECONDS = 50, ROUNDS_TO_LEAVE = 12 };

typedef struct round_context {
    const gate *gate;
    bout *bouts; /* one a duel, in shared memory */
} round_context;

static void run_bouts(void *context) {
    const round_context *round = context;
    const gate *gate = round->gate;
    g_autoptr(GRand) random = g_rand_new();
    if (gate->plugins[OLD]) {
        load_fresh_plugins(gate, random);
    }
    for (size_t i = 0; i < gate->duels->len && gb_now() < gate->deadline; i++) {
        if (round->bouts[i].state == BOUT_CALLED) {
            bout_run(&round->bouts[i], gate, gate_duel(gate, i), random);
        }
    }
}

static void blame_crash(const round_context *round, const child *worker) {
    outcome crash = {.verdict = VERDICT_CRASH};
    child_describe_end(worker, &crash.reason);
    bool started = false;
    for (size_t i = 0; i < round->gate->duels->len; i++) {
        const bout *bout = &round->bouts[i];
        started |= bout->state > BOUT_CALLED;
        if (bout->state == BOUT_RUNNING) {
            duel_record_failure(round->gate, gate_duel(round->gate, i), bout->running_side,
                                bout->running_input, &crash);
        }
    }
    if (!started && worker->status != 0) {
        fail("cannot load the plugins again: %s", crash.reason.text);
    }
}

static void run_bouts_in_child(round_context *round) {
    child worker = child_start(run_bouts, round);
    while (!child_wait(&worker, WATCH_MILLISECONDS)) {
        if (gb_now() > round->gate->deadline) {
            child_kill(&worker);
            return;
        }
    }
    blame_crash(round, &worker);
}

static int compare_urgency(const void *a, const void *b) {
    double left = paired_test_suspicion(&(*(duel *const *)a)->test);
    double right = paired_test_suspicion(&(*(duel *const *)b)->test);
    return (left < right) - (left > right);
}

/* Where time is too short to settle every open duel, it goes first to those that look slowest.
 * Returns whether any is open. */
static bool call_duels(const round_context *round) {
    const gate *gate = round->gate;
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    for (size_t i = 0; i < gate->duels->len; i++) {
        round->bouts[i].state = BOUT_RESTING;
        if (gate_duel(gate, i)->open) {
            g_ptr_array_add(open, gate_duel(gate, i));
        }
    }
    g_ptr_array_sort(open, compare_urgency);
    double allowance = (gate->deadline - gb_now()) / ROUNDS_TO_LEAVE;
    for (size_t i = 0; i < open->len && allowance > 0; i++) {
        bout *bout = &round->bouts[(duel *)open->pdata[i] - gate_duel(gate, 0)];
        bout->state = BOUT_CALLED;
        allowance -= bout->seconds;
    }
    return open->len > 0;
}

static void weigh_bouts(const round_context *round) {
    for (size_t i = 0; i < round->gate->duels->len; i++) {
        duel *duel = gate_duel(round->gate, i);
        if (duel->open && round->bouts[i].state == BOUT_DONE) {
            duel->open = !paired_test_add(&duel->test, round->bouts[i].result,
                                          duel_result(round->gate, duel));
        }
    }
}

void gate_sample(const gate *gate) {
    size_t bytes = (gate->duels->len + 1) * sizeof(bout);
    round_context round = {gate, shared_memory_new(bytes)};
    while (call_duels(&round) && gb_now() < gate->deadline) {
        if (gate->plugins[OLD]) {
            run_bouts_in_child(&round);
        } else {
            run_bouts(&round);
        }
        weigh_bouts(&round);
    }
    shared_memory_free(round.bouts, bytes);
    for (size_t i = 0; i < gate->duels->len; i++) {
        duel *duel = gate_duel(gate, i);
        if (duel->open) {
            paired_test_conclude(&duel->test, duel_result(gate, duel));
        }
    }
}
