#include "bench/stress/ledger.h"

#include "bench/core/child.h"
#include "solvers/base/clock.h"
#include "solvers/base/grid.h"

/* The first positions hold the large cases, and are claimed one at a time to share them out. */
enum { SINGLE_CLAIMS = 512, KERNEL_CLAIM = 128 };

static size_t ledger_size(const campaign *campaign) {
    return sizeof(ledger) + (size_t)campaign->jobs * sizeof(ledger_page);
}

/* Each block of N indices gives one to each of N shards. The order rotates from block to block,
 * or one shard would get all of a stream that recurs every N cases. */
uint64_t ledger_index_at(const ledger *ledger, uint64_t position) {
    shard part = ledger->campaign->shard;
    return part.count == 0 ? position
                           : position * part.count + (part.number - 1 + position) % part.count;
}

static uint64_t planned_positions(const ledger *ledger) {
    const campaign *campaign = ledger->campaign;
    if (campaign->planned == 0) {
        return UINT64_MAX;
    }
    uint64_t whole_blocks = campaign->planned / MAX(campaign->shard.count, 1);
    return whole_blocks + (ledger_index_at(ledger, whole_blocks) < campaign->planned);
}

static size_t largest_area(const campaign *campaign) {
    grid_size size = campaign->schedule.largest;
    if (campaign->only_recipe) {
        size = (grid_size){campaign->only_recipe->rows, campaign->only_recipe->cols};
    } else if (campaign->only_input) {
        size = (grid_size){campaign->only_input->rows, campaign->only_input->cols};
    }
    size_t longest = MAX(size.rows, size.cols);
    return campaign->task->domain->square_text ? longest * longest : size.rows * size.cols;
}

ledger *ledger_new(const campaign *campaign) {
    if (campaign->solvers->len > MOST_SOLVERS) {
        fail("too many solvers: at most %d run together", MOST_SOLVERS);
    }
    ledger *made = shared_memory_new(ledger_size(campaign));
    made->campaign = campaign;
    made->start = gb_now();
    made->limit = planned_positions(made);
    made->evidence = evidence_new(largest_area(campaign));
    return made;
}

static void add_tally(tally *sum, const tally *part) {
    sum->checked += part->checked;
    for (size_t cause = 0; cause < SKIP_CAUSES; cause++) {
        sum->skipped[cause] += part->skipped[cause];
    }
}

campaign_result ledger_close(ledger *ledger) {
    const campaign *campaign = ledger->campaign;
    campaign_result result = {.seconds = gb_now() - ledger->start,
                              .complete = !ledger->culprit &&
                                          (campaign->planned == 0 || ledger->next >= ledger->limit),
                              .tallies = g_new0(tally, campaign->solvers->len),
                              .culprit = ledger->culprit,
                              .failing_index = ledger_index_at(ledger, ledger->limit),
                              .evidence = ledger->evidence};
    for (int job = 0; job < campaign->jobs; job++) {
        result.cases += ledger->pages[job].cases;
        for (size_t i = 0; i < campaign->solvers->len; i++) {
            add_tally(&result.tallies[i], &ledger->pages[job].tallies[i]);
        }
    }
    shared_memory_free(ledger, ledger_size(campaign));
    return result;
}

void campaign_result_free(campaign_result *result) {
    g_free(result->tallies);
    evidence_free(result->evidence);
}

bool ledger_claim(ledger *ledger, ledger_page *page) {
    const campaign *campaign = ledger->campaign;
    bool cases_are_slow = campaign->schedule.as_text || campaign->task->stand_in;
    uint64_t first = ledger->next;
    if (first > 0 && campaign->seconds > 0 && gb_now() - ledger->start >= campaign->seconds) {
        return false;
    }
    /* The page is written before the claim, so that no case is lost if we die in between. */
    do {
        page->current = first;
        page->end = first + (cases_are_slow || first < SINGLE_CLAIMS ? 1 : KERNEL_CLAIM);
    } while (!atomic_compare_exchange_weak(&ledger->next, &first, page->end));
    return first < ledger->limit;
}

void ledger_record_failure(ledger *ledger, uint64_t position, const solver *culprit,
                           const outcome *outcome) {
#pragma omp critical(ledger_failure)
    if (position < ledger->limit) {
        evidence_keep(ledger->evidence, outcome);
        ledger->culprit = culprit;
        ledger->limit = position;
    }
}
