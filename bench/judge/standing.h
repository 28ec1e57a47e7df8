/* One entrant's results, summed up. */
#pragma once

#include "bench/judge/contest.h"

typedef struct standing {
    double score;
    double *group_points;
    size_t passed;
    run_usage most;                            /* on any one test */
    const char *verdict;                       /* of the first failure, or of the build */
    const char *failed_test, *reason, *errors; /* of the same; each is empty if there is none */
    exit_status status;
} standing;

standing standing_of(const contest *contest, const entrant *entrant);
void standing_clear(standing *standing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(standing, standing_clear)

/* Trouble if any program could not be judged, or else a finding if any failed. */
exit_status contest_status(const contest *contest);
