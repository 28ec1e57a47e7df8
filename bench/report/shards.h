/* The parts of a fuzzing campaign, merged. */
#pragma once

#include "bench/report/sources.h"

typedef struct campaign {
    const json_t *any_part; /* for what they all share */
    size_t shard_count;     /* 1 for a campaign that was not split */
    json_t *parts;          /* one a shard, in order */
    uint64_t cases;
    double seconds;
    GString *missing, *incomplete, *repeated; /* lists of shard numbers, such as "2, 5-8" */
} campaign;

/* An array of campaigns, which frees them. */
GArray *merge_campaigns(const sources *sources);

size_t shard_number(const json_t *part);
