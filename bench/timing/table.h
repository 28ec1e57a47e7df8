/* What `bench` prints. */
#pragma once

#include "bench/timing/sitting.h"

/* Every measurement but those of the series of sizes, which is for a chart. */
void print_timings(const sitting *sitting);

/* The workload on which each solver was slowest. */
void print_worst_families(const GPtrArray *sittings);
