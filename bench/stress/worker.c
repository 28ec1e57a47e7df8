#include "bench/stress/worker.h"

#include "bench/core/trial.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"

#include <inttypes.h>
#include <omp.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_SECONDS 0.2

typedef struct worker {
    ledger *ledger;
    ledger_page *page;
    const outcome *(*run)(trial *trial, const solver *solver);
    trial *trial;
    gb_grid input;
} worker;

static worker worker_new(ledger *ledger, ledger_page *page, bool safely) {
    worker made = {.ledger = ledger,
                   .page = page,
                   .run = safely ? trial_run : trial_run_trusted,
                   .trial = trial_new(ledger->campaign->task)};
    trial_set_search_budget(made.trial, campaign_search_budget(ledger->campaign));
    if (safely) {
        trial_distrust_stand_in(made.trial);
    }
    return made;
}

static void worker_free(worker *worker) {
    trial_free(worker->trial);
    gb_grid_free(&worker->input);
}

static void skip_case(worker *worker, skip_cause cause) {
    for (size_t i = 0; i < worker->ledger->campaign->solvers->len; i++) {
        worker->page->tallies[i].skipped[cause]++;
    }
}

static bool is_too_hard_for_programs(const worker *worker, const outcome *expected) {
    const campaign *campaign = worker->ledger->campaign;
    const task_policy *policy = &campaign->task->policy;
    const solver *tested = campaign->solvers->pdata[0];
    return tested->program && !campaign->hard && policy->suits_plain_program &&
           !policy->suits_plain_program(&worker->input, expected->answer);
}

static const outcome *run_solver(worker *worker, const solver *tested, const outcome *expected) {
    const solver *reference = worker->ledger->campaign->task->reference;
    if (tested->role == ROLE_REFERENCE && tested->kernel == reference->kernel) {
        static const outcome gave_up = {.verdict = VERDICT_SKIPPED};
        return expected->by_stand_in ? &gave_up : expected;
    }
    const outcome *actual = worker->run(worker->trial, tested);
    /* Even CPU time swells on a busy machine, so one slow run is not yet a failure. On a tiny grid
     * it is a hang. */
    if (tested->program && actual->verdict == VERDICT_TIME_LIMIT && !actual->stalled &&
        (gb_grid_area(&worker->input) > LARGEST_TINY_AREA || worker->input.next)) {
        return worker->run(worker->trial, tested);
    }
    return actual;
}

static void run_solvers(worker *worker, uint64_t position, const outcome *expected) {
    const GPtrArray *solvers = worker->ledger->campaign->solvers;
    for (size_t i = 0; i < solvers->len; i++) {
        atomic_store_explicit(&worker->page->running_solver, i, memory_order_relaxed);
        const outcome *actual = run_solver(worker, solvers->pdata[i], expected);
        tally *count = &worker->page->tallies[i];
        if (actual->verdict == VERDICT_SKIPPED) {
            bool answer_known = expected->verdict == VERDICT_ACCEPTED;
            count->skipped[answer_known ? SKIP_OVER_BUDGET : SKIP_UNPROVEN]++;
            continue;
        }
        count->checked++;
        if (actual->verdict != VERDICT_ACCEPTED) {
            ledger_record_failure(worker->ledger, position, solvers->pdata[i], actual);
            return;
        }
    }
}

static void check_case(worker *worker, uint64_t position) {
    const campaign *campaign = worker->ledger->campaign;
    gen_recipe recipe;
    if (!campaign_build_case(campaign, ledger_index_at(worker->ledger, position), &recipe,
                             &worker->input)) {
        skip_case(worker, SKIP_NO_INPUT);
        return;
    }
    const outcome *expected = trial_load(worker->trial, &worker->input);
    const solver *tested = campaign->solvers->pdata[0];
    if (expected->verdict == VERDICT_HARNESS_ERROR) {
        ledger_record_failure(worker->ledger, position, campaign->task->reference, expected);
    } else if (trial_was_declined(worker->trial)) {
        skip_case(worker, SKIP_DECLINED);
    } else if (expected->verdict == VERDICT_SKIPPED && tested->program) {
        skip_case(worker, SKIP_UNPROVEN);
    } else if (is_too_hard_for_programs(worker, expected)) {
        skip_case(worker, SKIP_HARD_FOR_PROGRAMS);
    } else {
        /* Kernels run even where no answer is known, since they can still crash or stray. */
        run_solvers(worker, position, expected);
    }
}

static void work_off_page(worker *worker) {
    ledger_page *page = worker->page;
    uint64_t end = page->end;
    for (uint64_t position = page->current; position < end && position < worker->ledger->limit;) {
        check_case(worker, position);
        page->cases++;
        atomic_store_explicit(&page->current, ++position, memory_order_relaxed);
    }
    page->current = end;
}

static void show_progress(const ledger *ledger, double *last_shown) {
    double elapsed = gb_now() - ledger->start;
    if (elapsed - *last_shown >= PROGRESS_SECONDS) {
        fprintf(stderr, "\r%s: %" PRIu64 " cases in %.0f s", ledger->campaign->task->problem->name,
                (uint64_t)ledger->next, elapsed);
        *last_shown = elapsed;
    }
}

void work_through_cases(ledger *ledger) {
    bool on_terminal = isatty(STDERR_FILENO);
#pragma omp parallel num_threads(ledger->campaign->jobs)
    {
        int job = omp_get_thread_num();
        worker self = worker_new(ledger, &ledger->pages[job], false);
        double last_shown = 0;
        while (ledger_claim(ledger, self.page)) {
            work_off_page(&self);
            if (on_terminal && job == 0) {
                show_progress(ledger, &last_shown);
            }
        }
        self.page->current = self.page->end;
        worker_free(&self);
    }
    if (on_terminal) {
        fputs("\r\033[K", stderr);
    }
    ledger->workers_finished = true;
}

void work_off_page_safely(ledger *ledger, ledger_page *page) {
    worker self = worker_new(ledger, page, true);
    work_off_page(&self);
    worker_free(&self);
}
