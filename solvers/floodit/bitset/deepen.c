/* Each depth costs several times the one before, so the dearest by far would be the minimum's own.
 * A beam search usually finds that answer sooner, and the deepening can then stop one short. */
#include "solvers/floodit/bitset/deepen.h"

#include "solvers/floodit/bitset/search.h"

#define FIRST_WIDTH 20
#define BEAM_SHARE 3 /* a beam is this many times narrower than the last proof */

typedef struct deepening {
    board_job *job;
    board_search search;
    size_t step;                    /* by which the next proof would raise the lower bound */
    size_t width;                   /* of the last beam */
    size_t proof_width;             /* of the last proof */
    uint64_t beam_work, proof_work; /* of the last of each */
} deepening;

static uint64_t run(deepening *plan, size_t budget, size_t width) {
    uint64_t before = plan->job->work;
    gb_search_run(&plan->search, budget, width);
    return plan->job->work - before;
}

/* On a long, thin board the cost hardly grows with the depth, and the steps can lengthen. */
static void prove(deepening *plan) {
    board_job *job = plan->job;
    size_t budget = min_size(job->lower + plan->step, job->upper) - 1;
    if (budget + 2 == job->upper && plan->proof_work > 0) {
        budget++; /* the deeper proof is needed anyway, and covers this one */
    }
    uint64_t work = run(plan, budget, FULL_WIDTH);
    bool cheap = work < 2 * plan->proof_work;
    bool dear = work > 4 * plan->proof_work;
    plan->step = cheap ? 2 * plan->step : dear ? (plan->step + 1) / 2 : plan->step;
    plan->proof_work = work;
    plan->proof_width = plan->search.widest;
}

/* The width for a beam search now, or 0 if it is the proof's turn. */
static size_t next_width(const deepening *plan) {
    const board_job *job = plan->job;
    size_t width = max_size(plan->proof_width / BEAM_SHARE, FIRST_WIDTH);
    if (job->options->best_effort && plan->beam_work < 32 * plan->proof_work) {
        width = max_size(width, 3 * plan->width);
    }
    width = min_size(width, gb_memory_max_width(job));
    return job->rules & GB_RULE_UPPER_BOUND && width >= 2 * plan->width ? width : 0;
}

void gb_deepen(board_job *job, board_game *game) {
    deepening plan = {.job = job, .step = 1};
    gb_search_init(&plan.search, job, game);
    while (job_is_open(job) && !plan.search.overflowed) {
        size_t width = next_width(&plan);
        if (width > 0) {
            plan.width = width;
            plan.beam_work = run(&plan, job->upper - 1, width);
        } else {
            prove(&plan);
        }
    }
    gb_search_free(&plan.search);
}
