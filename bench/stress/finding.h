/* From a campaign's failing case to what the user gets: shrunk, drawn, saved and replayable. */
#pragma once

#include "bench/core/out_folder.h"
#include "bench/stress/campaign.h"

#include <jansson.h>

/* Prints and saves the failure, and returns its entry for a result file. */
json_t *present_finding(const campaign *campaign, const campaign_result *result,
                        const options *options, out_folder *folder);

/* Explains a failure of the reference, the checker or our own, and exits. */
_Noreturn void fail_on_harness_error(const campaign *campaign, const campaign_result *result,
                                     const options *options);
