#include "bench/shrink/prober.h"

#include "bench/shrink/simplicity.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"

#include <omp.h>
#include <stdatomic.h>

typedef struct search {
    prober *prober;
    candidate_maker *make;
    const void *context;
    complexity to_beat;
    _Atomic size_t next;
    _Atomic size_t end; /* lowered to the index of each candidate that fails */
    gb_grid winner;
} search;

static void free_history_entry(void *grid) {
    gb_grid_free(grid);
}

static bool suits_plain_program(const failure *failure, const gb_grid *input,
                                const outcome *expected) {
    const task_policy *policy = &failure->task->policy;
    return failure->solver->program && policy->suits_plain_program &&
           policy->suits_plain_program(input, expected->answer);
}

prober prober_new(failure *failure, int jobs, double seconds) {
    prober made = {.failure = failure,
                   .wanted = failure->evidence->outcome.verdict,
                   /* A kernel is tried in a fork, which is safest from a single thread. */
                   .jobs = failure->solver->program ? jobs : 1,
                   .deadline = gb_now() + seconds,
                   .cpu_limit = failure->task->limits.cpu_seconds,
                   .tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   .history = g_array_new(false, false, sizeof(gb_grid))};
    g_array_set_clear_func(made.history, free_history_entry);
    made.trials = g_new(trial *, (size_t)made.jobs);
    for (int job = 0; job < made.jobs; job++) {
        made.trials[job] = trial_new(failure->task);
        trial_set_search_budget(made.trials[job], failure->search_budget);
        if (failure->solver->kernel) {
            trial_distrust_stand_in(made.trials[job]);
        }
    }
    made.plain_only =
        suits_plain_program(failure, &failure->input, trial_load(made.trials[0], &failure->input));
    return made;
}

void prober_free(prober *prober) {
    for (int job = 0; job < prober->jobs; job++) {
        trial_free(prober->trials[job]);
    }
    g_free(prober->trials);
    g_hash_table_destroy(prober->tried);
    g_array_unref(prober->history);
}

bool prober_out_of_time(const prober *prober) {
    return gb_now() >= prober->deadline;
}

void prober_set_cpu_limit(prober *prober, double seconds) {
    prober->cpu_limit = seconds;
    for (int job = 0; job < prober->jobs; job++) {
        trial_limits(prober->trials[job])->cpu_seconds = seconds;
    }
}

/* Returns the outcome if the input fails in the wanted way, or else null. */
static const outcome *run_for_failure(prober *prober, const gb_grid *input) {
    failure *failure = prober->failure;
    trial *trial = prober->trials[omp_get_thread_num()];
    const outcome *expected = trial_load(trial, input);
    bool unanswered = expected->verdict == VERDICT_HARNESS_ERROR || trial_was_declined(trial) ||
                      (expected->verdict == VERDICT_SKIPPED && failure->solver->program);
    if (unanswered || (prober->plain_only && !suits_plain_program(failure, input, expected))) {
        return NULL;
    }
    const outcome *actual = trial_run(trial, failure->solver);
#pragma omp critical(prober)
    {
        failure->runs++;
        if (actual->verdict == VERDICT_ACCEPTED) {
            prober->slowest_pass = MAX(prober->slowest_pass, actual->usage.cpu_seconds);
        }
    }
    return actual->verdict == prober->wanted ? actual : NULL;
}

static bool make_valid(const failure *failure, gb_grid *input) {
    const gen_domain *domain = failure->task->domain;
    for (gb_grid *grid = input; grid; grid = grid->next) {
        if (grid->rows < domain->least_rows || grid->cols < domain->least_cols ||
            !domain->repair(domain, grid)) {
            return false;
        }
    }
    return !failure->as_text || gen_fit_text(domain, input) == GB_OK;
}

static char *digest_of(const gb_grid *input) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    for (const gb_grid *grid = input; grid; grid = grid->next) {
        const size_t size[] = {grid->rows, grid->cols};
        g_checksum_update(sum, (const guchar *)size, sizeof size);
        g_checksum_update(sum, (const guchar *)grid->numbers, sizeof grid->numbers);
        g_checksum_update(sum, grid->cells, (gssize)gb_grid_area(grid));
    }
    return g_strdup(g_checksum_get_string(sum));
}

static void try_candidate(search *search, size_t index, gb_grid *candidate) {
    prober *prober = search->prober;
    failure *failure = prober->failure;
    if (!search->make(search->context, &failure->input, index, candidate) ||
        !make_valid(failure, candidate) ||
        !is_simpler(complexity_of(failure->task->domain, candidate), search->to_beat)) {
        return;
    }
    g_autofree char *digest = digest_of(candidate);
    bool known_to_pass = false;
#pragma omp critical(prober)
    known_to_pass = g_hash_table_contains(prober->tried, digest);
    const outcome *actual = known_to_pass ? NULL : run_for_failure(prober, candidate);
#pragma omp critical(prober)
    if (!actual) {
        g_hash_table_add(prober->tried, g_steal_pointer(&digest));
    } else if (index < search->end) {
        search->end = index;
        evidence_keep(failure->evidence, actual);
        gb_grid_free(&search->winner);
        search->winner = *candidate;
        *candidate = (gb_grid){0};
    }
}

static size_t run_search(search search) {
    prober *prober = search.prober;
    failure *failure = prober->failure;
    size_t end = search.end;
#pragma omp parallel num_threads(prober->jobs)
    {
        gb_grid candidate = {0};
        for (size_t index = 0;
             (index = search.next++) < search.end && !prober_out_of_time(prober);) {
            try_candidate(&search, index, &candidate);
        }
        gb_grid_free(&candidate);
    }
    if (search.end == end) {
        return NOT_FOUND;
    }
    g_array_append_val(prober->history, failure->input);
    failure->input = search.winner;
    return search.end;
}

size_t prober_search(prober *prober, candidate_maker *make, const void *context, size_t first,
                     size_t end) {
    complexity own = complexity_of(prober->failure->task->domain, &prober->failure->input);
    return run_search((search){prober, make, context, own, first, end});
}

size_t prober_search_any(prober *prober, candidate_maker *make, const void *context, size_t first,
                         size_t end) {
    return run_search((search){prober, make, context, {.cells = INT64_MAX}, first, end});
}

int prober_repeat(prober *prober, int times) {
    int failures = 0;
#pragma omp parallel for num_threads(prober->jobs) reduction(+ : failures)
    for (int i = 0; i < times; i++) {
        const outcome *actual = run_for_failure(prober, &prober->failure->input);
        if (actual) {
            failures++;
#pragma omp critical(prober)
            evidence_keep(prober->failure->evidence, actual);
        }
    }
    return failures;
}

bool prober_undo(prober *prober, size_t steps) {
    GArray *history = prober->history;
    if (history->len == 0) {
        return false;
    }
    guint kept = history->len - (guint)MIN(steps, history->len);
    gb_grid *earlier = &g_array_index(history, gb_grid, kept);
    gb_grid_free(&prober->failure->input);
    prober->failure->input = *earlier;
    *earlier = (gb_grid){0};
    g_array_set_size(history, kept);
    return true;
}
