/* A round gives open duels one bout each. Kernels are loaded anew for every round, and programs for
 * every run, so that a duel's bouts are independent. */
#include "bench/compare/bout.h"
#include "bench/core/child.h"
#include "solvers/base/clock.h"

/* Starting a process costs as much as a few bouts, so short rounds share one. */
#define SHIFT_SECONDS 0.1

enum { MOST_ROUNDS = 16, ROUNDS_TO_LEAVE = 12, WATCH_MILLISECONDS = 50 };
/* A shift hangs once it takes this many times what its checks did, and so many seconds a round. */
enum { HANG_FACTOR = 50, HANG_SECONDS = 2 };

/* A duel's place in a shift, in memory that is shared with the child. */
typedef struct seat {
    bout bout;
    bool called;
    timed_pair pairs[MOST_ROUNDS];
    size_t pair_count;
} seat;

/* The rounds of one process. */
typedef struct shift {
    const gate *gate;
    seat *seats; /* one a duel */
    size_t rounds;
} shift;

static void run_round(const shift *shift, GRand *random) {
    const gate *gate = shift->gate;
    for (size_t i = 0; i < gate->duels->len && gb_now() < gate->deadline; i++) {
        seat *seat = &shift->seats[i];
        if (seat->called) {
            seat->pairs[seat->pair_count] = bout_run(&seat->bout, gate, gate_duel(gate, i), random);
            seat->pair_count++;
        }
    }
}

static void run_kernel_rounds(void *context) {
    const shift *shift = context;
    g_autoptr(GRand) random = g_rand_new();
    for (size_t round = 0; round < shift->rounds; round++) {
        load_fresh_plugins(shift->gate, random);
        run_round(shift, random);
    }
}

/* Returns whether a bout was running. */
static bool blame_running_bout(const shift *shift, const outcome *failure) {
    for (size_t i = 0; i < shift->gate->duels->len; i++) {
        bout *bout = &shift->seats[i].bout;
        if (bout->running) {
            bout->running = false;
            duel_record_failure(shift->gate, gate_duel(shift->gate, i), bout->running_side,
                                bout->running_input, failure);
            return true;
        }
    }
    return false;
}

static double cpu_seconds_of_a_hang(const shift *shift) {
    double expected = 0;
    for (size_t i = 0; i < shift->gate->duels->len; i++) {
        const seat *seat = &shift->seats[i];
        if (seat->called) {
            expected += gate_duel(shift->gate, i)->checking_seconds + seat->bout.seconds;
        }
    }
    return HANG_SECONDS * (double)shift->rounds + HANG_FACTOR * expected;
}

static void work_in_child(shift *shift) {
    double limit = cpu_seconds_of_a_hang(shift);
    child worker = child_start(run_kernel_rounds, shift);
    while (!child_wait(&worker, WATCH_MILLISECONDS)) {
        bool hangs = child_cpu_seconds(&worker) > limit;
        if (hangs || gb_now() > shift->gate->deadline) {
            child_kill(&worker);
            if (hangs) {
                blame_running_bout(shift, &(outcome){.verdict = VERDICT_TIME_LIMIT,
                                                     .reason.text = "it hung while it was timed"});
            }
            return;
        }
    }
    outcome crash = {.verdict = VERDICT_CRASH};
    child_describe_end(&worker, &crash.reason);
    if (!blame_running_bout(shift, &crash) && worker.status != 0) {
        fail("cannot load the plugins again: %s", crash.reason.text);
    }
}

static int compare_urgency(const void *a, const void *b) {
    double left = paired_test_suspicion(&(*(duel *const *)a)->test);
    double right = paired_test_suspicion(&(*(duel *const *)b)->test);
    return (left < right) - (left > right);
}

/* Where time is too short to settle every open duel, it goes first to those that look slowest.
 * Returns whether any is open. */
static bool call_duels(shift *shift) {
    const gate *gate = shift->gate;
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    for (size_t i = 0; i < gate->duels->len; i++) {
        shift->seats[i].called = false;
        shift->seats[i].pair_count = 0;
        if (gate_duel(gate, i)->open) {
            g_ptr_array_add(open, gate_duel(gate, i));
        }
    }
    g_ptr_array_sort(open, compare_urgency);
    double allowance = (gate->deadline - gb_now()) / ROUNDS_TO_LEAVE, seconds = 0;
    for (size_t i = 0; i < open->len && seconds < allowance; i++) {
        seat *seat = &shift->seats[(duel *)open->pdata[i] - gate_duel(gate, 0)];
        seat->called = true;
        seconds += seat->bout.seconds;
    }
    shift->rounds = seconds > 0 ? (size_t)CLAMP(SHIFT_SECONDS / seconds, 1, MOST_ROUNDS) : 1;
    return open->len > 0;
}

static void weigh_pairs(const shift *shift) {
    for (size_t i = 0; i < shift->gate->duels->len; i++) {
        duel *duel = gate_duel(shift->gate, i);
        const seat *seat = &shift->seats[i];
        if (duel->open && seat->bout.fault.text[0]) {
            outcome wrong = {.verdict = VERDICT_WRONG_ANSWER, .reason = seat->bout.fault};
            duel_record_failure(shift->gate, duel, seat->bout.faulty_side, 0, &wrong);
        }
        for (size_t pair = 0; duel->open && pair < seat->pair_count; pair++) {
            duel->open =
                !paired_test_add(&duel->test, seat->pairs[pair], duel_result(shift->gate, duel));
        }
    }
}

void gate_sample(const gate *gate) {
    size_t bytes = (gate->duels->len + 1) * sizeof(seat);
    shift shift = {gate, shared_memory_new(bytes), 0};
    g_autoptr(GRand) random = g_rand_new();
    while (call_duels(&shift) && gb_now() < gate->deadline) {
        if (gate->plugins[OLD]) {
            work_in_child(&shift);
        } else {
            run_round(&shift, random);
        }
        weigh_pairs(&shift);
    }
    shared_memory_free(shift.seats, bytes);
    for (size_t i = 0; i < gate->duels->len; i++) {
        duel *duel = gate_duel(gate, i);
        if (duel->open) {
            paired_test_conclude(&duel->test, duel_result(gate, duel));
        }
    }
}
