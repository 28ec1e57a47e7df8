/* A campaign's progress, in shared memory so that it survives the death of the workers. Cases are
 * claimed by position: a shard's positions count its own cases only. */
#pragma once

#include "bench/stress/campaign.h"

#include <stdatomic.h>

enum { MOST_SOLVERS = 32, CACHE_LINE = 64 };

/* One thread's page of the ledger. It still owes positions `current` to `end` - 1. */
typedef struct ledger_page {
    _Alignas(CACHE_LINE) _Atomic uint64_t current;
    _Atomic uint64_t end;
    _Atomic size_t running_solver;
    uint64_t cases;
    tally tallies[MOST_SOLVERS];
} ledger_page;

typedef struct ledger {
    const campaign *campaign;
    double start;
    _Atomic uint64_t limit; /* no case from this position on is run: the plan's end, or a failure */
    const solver *culprit;
    evidence *evidence;
    bool workers_finished;
    _Alignas(CACHE_LINE) _Atomic uint64_t next;
    ledger_page pages[];
} ledger;

ledger *ledger_new(const campaign *campaign);

/* Frees the ledger. */
campaign_result ledger_close(ledger *ledger);

uint64_t ledger_index_at(const ledger *ledger, uint64_t position);

/* Gives the page the next few positions, or returns false when the campaign is over. */
bool ledger_claim(ledger *ledger, ledger_page *page);

void ledger_record_failure(ledger *ledger, uint64_t position, const solver *culprit,
                           const outcome *outcome);
