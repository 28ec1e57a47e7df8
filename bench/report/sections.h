/* The parts of a report. Each adds its sections, and a line of the summary for each. */
#pragma once

#include "bench/report/page.h"
#include "bench/report/sources.h"

void add_comparisons(page *page, const sources *sources);

/* Returns false if a shard is missing or incomplete, and says so on standard error. */
bool add_campaigns(page *page, sources *sources);

void add_timings(page *page, sources *sources);

void add_setups(page *page, const sources *sources);

/* ---- Shared by the parts of a section of timings ---- */

/* One problem's benchmarks from one machine and build. */
typedef struct timings {
    page *page;
    sources *sources;
    const char *problem;
    const json_t *entries;
    json_t *solvers; /* the entries grouped by solver */
    bool charted;
} timings;

void add_family_table(const timings *timings, const char *topic);
void add_scaling(const timings *timings);
void add_size_charts(const timings *timings);
/* In place of those, for a file from `worst`. `worst` is null if the search ended at a failure. */
void add_worst_case(const timings *timings, const char *topic, const json_t *worst);

/* Its family and size, with a thumbnail. */
page_cell family_cell(const timings *timings, const json_t *benchmark);
/* The peak of memory, or else the median, or else the work count, or else the verdict. `benchmark`
 * may be null. */
page_cell benchmark_cell(page *page, const json_t *benchmark);

/* The solver, with its threads if there are several. */
char *name_contender(const json_t *benchmark);
size_t solver_colour(const timings *timings, const json_t *benchmark);
void add_timing_chart(const timings *timings, chart *chart);
