/* What a campaign checked and skipped, for people, for result files and for CI servers. */
#pragma once

#include "bench/results/junit.h"
#include "bench/stress/campaign.h"

#include <jansson.h>

void summary_print(const campaign *campaign, const campaign_result *result);

/* Takes over `failure`, which may be null. */
json_t *summary_to_json(const campaign *campaign, const campaign_result *result,
                        const options *options, json_t *failure);

/* Adds a test for each solver in an entry from summary_to_json. */
void summary_add_to_junit(const json_t *entry, junit_suite *suite);
