#include "bench/compare/duel.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"

/* A duel's first few inputs may take its share of a fifth of the time; the rest must be cheap. */
enum { CHECKING_PART = 5, FEW_INPUTS = 3 };
#define CHEAP_SECONDS 0.02

void duel_record_failure(const gate *gate, duel *duel, side which, size_t input,
                         const outcome *failure) {
    if (failure->verdict == VERDICT_HARNESS_ERROR) {
        fail("%s: %s", duel->load->name, failure->reason.text);
    }
    char id[GEN_ID_SIZE];
    workload_case_id(duel->match->task, duel->load, input, id);
    /* Where the old side is past a limit there is no baseline, which is no fault of the new. */
    bool past_limit =
        failure->verdict == VERDICT_TIME_LIMIT || failure->verdict == VERDICT_MEMORY_LIMIT;
    bool is_wrong = verdict_is_finding(failure->verdict) && !(which == OLD && past_limit);
    comparison *result = duel_result(gate, duel);
    result->verdict = is_wrong ? CHANGE_WRONG : CHANGE_UNDECIDED;
    gb_message_set(&result->reason, "%s: %s on case %s: %s", side_name(which),
                   verdict_name(failure->verdict), id, failure->reason.text);
    duel->open = false;
}

static bool wants_input(const gate *gate, const duel *duel, size_t input) {
    double allowance =
        input < FEW_INPUTS ? gate->seconds / CHECKING_PART / gate->duels->len : CHEAP_SECONDS;
    return duel->open && !duel->out_of_reach && duel->answers->len == input &&
           duel->checking_seconds <= allowance && gb_now() < gate->deadline;
}

static void check_input(const gate *gate, duel *duel, size_t input, GBytes *answer) {
    for (side which = OLD; which < SIDES; which++) {
        const outcome *result = trial_run(duel->match->trial, duel_solver(duel, which));
        duel->checking_seconds += result->usage.cpu_seconds;
        if (which == OLD && result->verdict == VERDICT_SKIPPED) {
            duel->out_of_reach = input == 0;
            return;
        }
        if (result->verdict != VERDICT_ACCEPTED) {
            duel_record_failure(gate, duel, which, input, result);
            return;
        }
    }
    g_ptr_array_add(duel->answers, g_bytes_ref(answer));
}

/* Null if the right answer is too hard to find. It is empty where it will not be needed again: a
 * program is checked on every run, but a kernel only on the first input. */
static GBytes *load_input(const duel *duel, size_t input) {
    const outcome *right = trial_load(duel->match->trial, &duel->load->inputs[input]);
    if (right->verdict == VERDICT_HARNESS_ERROR) {
        fail("%s: %s", duel->load->name, right->reason.text);
    }
    size_t kept = duel_solver(duel, OLD)->program || input == 0 ? right->answer.length : 0;
    return right->verdict == VERDICT_ACCEPTED ? g_bytes_new(right->answer.bytes, kept) : NULL;
}

/* Returns whether any of the duels, which share a workload, took the input. */
static bool offer_input(const gate *gate, duel *duels, size_t count, size_t input) {
    g_autoptr(GBytes) answer = NULL;
    for (duel *duel = duels; duel < duels + count; duel++) {
        if (!wants_input(gate, duel, input)) {
            continue;
        }
        if (!answer && !(answer = load_input(duel, input))) {
            break;
        }
        check_input(gate, duel, input, answer);
    }
    return answer != NULL;
}

static void check_workload(const gate *gate, duel *duels, size_t count) {
    workload *load = duels->load;
    const char *obstacle = "too hard to find the right answer";
    size_t used = 0;
    if (gb_now() < gate->deadline && !workload_build(duels->match->task, load)) {
        obstacle = "the family has no valid input of this size";
    } else if (load->inputs) {
        while (used < load->input_count && offer_input(gate, duels, count, used)) {
            used++;
        }
    }
    for (size_t i = used; load->inputs && i < load->input_count; i++) {
        gb_grid_free(&load->inputs[i]);
    }
    for (duel *duel = duels; duel < duels + count; duel++) {
        if (duel->open && duel->answers->len == 0) {
            duel->open = false;
            gb_message_set(&duel_result(gate, duel)->reason, "%s",
                           gb_now() < gate->deadline ? obstacle : "time ran out before the check");
        }
    }
}

void gate_check_answers(const gate *gate) {
    for (size_t first = 0, end = 0; first < gate->duels->len; first = end) {
        while (end < gate->duels->len &&
               gate_duel(gate, end)->load == gate_duel(gate, first)->load) {
            end++;
        }
        check_workload(gate, gate_duel(gate, first), end - first);
    }
}
