#include "bench/judge/contest.h"
#include "bench/report/printable.h"

typedef struct entry {
    const char *spec;
    GPtrArray *solvers; /* a plugin may bring several */
    gb_message why;
} entry;

static void add_solvers(GArray *entrants, GPtrArray *solvers) {
    while (solvers->len > 0) {
        solver *built = g_ptr_array_steal_index(solvers, 0);
        g_array_append_vals(entrants, &(entrant){printable_copy(built->name), built}, 1);
    }
}

static void add_entry(GArray *entrants, const entry *entry) {
    if (entry->solvers->len == 0) {
        entrant unbuilt = {.name = printable_copy(entry->spec),
                           .build_failure = printable_copy(entry->why.text),
                           .compile_error = program_can_be_compiled(entry->spec)};
        g_array_append_val(entrants, unbuilt);
    }
    add_solvers(entrants, entry->solvers);
    g_ptr_array_unref(entry->solvers);
}

void enter_programs(contest *contest, const options *options) {
    g_autoptr(GPtrArray) command = solver_list_new();
    solver_list_add_operands(command, contest->task, options, options->operand_count);
    size_t count = options->operand_count - 1;
    g_autofree entry *entries = g_new0(entry, count);
#pragma omp parallel for schedule(dynamic) num_threads(options->jobs)
    for (size_t i = 0; i < count; i++) {
        entry *entry = &entries[i];
        entry->spec = options->operands[i + 1];
        entry->solvers = solver_list_new();
        solver_list_add_spec(entry->solvers, contest->task, entry->spec, &entry->why);
    }
    GArray *entrants = g_array_new(FALSE, FALSE, sizeof(entrant));
    for (size_t i = 0; i < count; i++) {
        add_entry(entrants, &entries[i]);
    }
    add_solvers(entrants, command);
    contest->entrant_count = entrants->len;
    contest->entrants = (entrant *)g_array_free(entrants, FALSE);
}

static void free_entrant(entrant *entrant, size_t test_count) {
    for (size_t i = 0; entrant->results && i < test_count; i++) {
        g_free(entrant->results[i].reason);
        g_free(entrant->results[i].errors);
    }
    g_free(entrant->results);
    g_free(entrant->name);
    g_free(entrant->build_failure);
    solver_free(entrant->solver);
}

void contest_free(contest *contest) {
    for (size_t i = 0; i < contest->entrant_count; i++) {
        free_entrant(&contest->entrants[i], contest->set.count);
    }
    g_free(contest->entrants);
    test_set_free(&contest->set);
}
