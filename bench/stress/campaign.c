/* Kernels run at full speed in one child process. If it dies or hangs, the few cases that were
 * under way are run again one call at a time, which names the case and the kernel. */
#include "bench/stress/campaign.h"

#include "bench/core/cases.h"
#include "bench/core/child.h"
#include "bench/stress/worker.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"

enum { WATCH_MILLISECONDS = 100 };

#define FIRST_PATIENCE_SECONDS 1.0

double campaign_search_budget(const campaign *campaign) {
    static const double for_one_case = 2;
    static const double for_hard_cases = 0.2;
    static const double by_default = 0.002;
    if (campaign->only_recipe || campaign->only_input) {
        return for_one_case;
    }
    return campaign->hard ? for_hard_cases : by_default;
}

bool campaign_build_case(const campaign *campaign, uint64_t index, gen_recipe *recipe,
                         gb_grid *input) {
    const gen_domain *domain = campaign->task->domain;
    bool as_text = campaign->schedule.as_text;
    if (!campaign->only_input) {
        *recipe = campaign->only_recipe ? *campaign->only_recipe
                                        : schedule_recipe(&campaign->schedule, index);
        return build_case(domain, recipe, as_text, input);
    }
    recipe->family = NULL;
    if (gb_grid_copy(input, campaign->only_input) != GB_OK ||
        (as_text && gen_fit_text(domain, input) != GB_OK)) {
        fail("out of memory for a case");
    }
    return true;
}

static bool owes_cases(const ledger *ledger, const ledger_page *page) {
    return page->current < page->end && page->current < ledger->limit;
}

/* The page that owes the earliest case, or null. */
static ledger_page *earliest_debtor(ledger *ledger) {
    ledger_page *earliest = NULL;
    for (int job = 0; job < ledger->campaign->jobs; job++) {
        ledger_page *page = &ledger->pages[job];
        if (owes_cases(ledger, page) && (!earliest || page->current < earliest->current)) {
            earliest = page;
        }
    }
    return earliest;
}

/* Waits for the workers to end, or kills them and returns false once one case has held them up for
 * `patience` seconds. A case that hangs soon becomes the earliest that is owed. */
static bool wait_unless_stuck(ledger *ledger, child *workers, double patience) {
    uint64_t watched = UINT64_MAX;
    double since = gb_now();
    while (!child_wait(workers, WATCH_MILLISECONDS)) {
        const ledger_page *page = earliest_debtor(ledger);
        uint64_t position = page ? page->current : UINT64_MAX;
        if (position != watched) {
            watched = position;
            since = gb_now();
        } else if (gb_now() - since > patience) {
            child_kill(workers);
            return false;
        }
    }
    return true;
}

static void run_workers(void *ledger) {
    work_through_cases(ledger);
}

static void settle_debts(ledger *ledger) {
    for (ledger_page *page = NULL; (page = earliest_debtor(ledger));) {
        work_off_page_safely(ledger, page);
    }
}

static void investigate_crash(ledger *ledger, const child *workers) {
    const ledger_page *suspect = earliest_debtor(ledger);
    uint64_t position = suspect ? suspect->current : 0;
    const solver *running = ledger->campaign->solvers->pdata[suspect ? suspect->running_solver : 0];
    settle_debts(ledger);
    if (!ledger->culprit) {
        gb_message end;
        child_describe_end(workers, &end);
        outcome crash;
        outcome_reset(&crash);
        crash.verdict = VERDICT_CRASH;
        gb_message_set(&crash.reason, "%s, at about this case and solver", end.text);
        ledger_record_failure(ledger, position, running, &crash);
    }
}

static void supervise_workers(ledger *ledger) {
    double patience = FIRST_PATIENCE_SECONDS;
    while (!ledger->workers_finished && !ledger->culprit) {
        child workers = child_start(run_workers, ledger);
        if (!wait_unless_stuck(ledger, &workers, patience)) {
            settle_debts(ledger);
            patience *= 2; /* if nothing failed, the machine is busy or the cases are large */
        } else if (!ledger->workers_finished) {
            investigate_crash(ledger, &workers);
        }
    }
}

campaign_result campaign_run(const campaign *campaign) {
    ledger *progress = ledger_new(campaign);
    const solver *tested = campaign->solvers->pdata[0];
    if (tested->program) {
        work_through_cases(progress);
    } else {
        supervise_workers(progress);
    }
    return ledger_close(progress);
}
