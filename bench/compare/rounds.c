/* A round gives each open duel one bout. Kernels get a new process for every round, and programs
 * for every run, so that a duel's bouts are independent. */
#include "bench/compare/bout.h"
#include "bench/core/child.h"
#include "solvers/base/clock.h"

enum { WATCH_MILLISECONDS = 50 };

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
        if (gate_duel(gate, i)->open) {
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
        started |= bout->state != BOUT_WAITING;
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

/* Returns whether any duel is still open. */
static bool weigh_bouts(const round_context *round) {
    bool any_open = false;
    for (size_t i = 0; i < round->gate->duels->len; i++) {
        duel *duel = gate_duel(round->gate, i);
        bout *bout = &round->bouts[i];
        if (duel->open && bout->state == BOUT_DONE) {
            duel->open =
                !paired_test_add(&duel->test, bout->result, duel_result(round->gate, duel));
        }
        bout->state = BOUT_WAITING;
        any_open |= duel->open;
    }
    return any_open;
}

void gate_sample(const gate *gate) {
    size_t bytes = (gate->duels->len + 1) * sizeof(bout);
    round_context round = {gate, shared_memory_new(bytes)};
    while (weigh_bouts(&round) && gb_now() < gate->deadline) {
        if (gate->plugins[OLD]) {
            run_bouts_in_child(&round);
        } else {
            run_bouts(&round);
        }
    }
    shared_memory_free(round.bouts, bytes);
    for (size_t i = 0; i < gate->duels->len; i++) {
        duel *duel = gate_duel(gate, i);
        if (duel->open) {
            paired_test_conclude(&duel->test, duel_result(gate, duel));
        }
    }
}
