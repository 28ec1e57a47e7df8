/* The fuzzer's inner loop: build a case, find its answer, run each solver, keep count. */
#pragma once

#include "bench/stress/ledger.h"

/* Runs cases on the campaign's threads until it is over. A faulty kernel can take this down. */
void work_through_cases(ledger *ledger);

/* Runs the cases that a page still owes, with each kernel in a process of its own. */
void work_off_page_safely(ledger *ledger, ledger_page *page);
