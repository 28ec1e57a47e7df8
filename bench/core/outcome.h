/* What came of running one solver on one case. */
#pragma once

#include "bench/programs/runner.h"

#include <stdint.h>

typedef struct outcome {
    verdict verdict;
    gb_message reason; /* unless accepted */
    gb_span answer;    /* in the form that a kernel gives; empty if there is none */
    gb_span output;    /* as a program printed it; `bytes` is null for a kernel */
    gb_span errors;    /* the end of a program's standard error */
    bool stalled;      /* the time ran out while it was not using the CPU */
    bool in_json;      /* `output` is in the JSON dialect */
    bool by_stand_in;  /* a right answer that the default variant gave, not the reference */
    run_usage usage;   /* not measured by trial_run_trusted for a kernel */
    uint64_t work;
} outcome;

/* Makes it accepted and empty, without clearing the whole reason: this is on the hot path. */
static inline void outcome_reset(outcome *result) {
    result->verdict = VERDICT_ACCEPTED;
    result->reason.text[0] = '\0';
    result->answer = result->errors = (gb_span){"", 0};
    result->output = (gb_span){NULL, 0};
    result->stalled = result->in_json = result->by_stand_in = false;
    result->usage = (run_usage){0};
    result->work = 0;
}
