/* What `bench` and `compare` time: a family at a size, as several inputs that are run in rotation
 * so that the branch predictor cannot learn one. */
#pragma once

#include "bench/core/task.h"

#include <glib.h>

#define SIZE_SERIES "size"
#define THREAD_SERIES "threads"

typedef struct workload {
    const char *name;  /* result files' `family` */
    gen_recipe recipe; /* of the first input; the others take the seeds that follow */
    bool as_text;      /* for programs, and so passed through gen_fit_text */
    size_t input_count;
    gb_grid *inputs;    /* null unless built */
    GBytes **answers;   /* beside the inputs, for whoever finds them to fill in */
    const char *series; /* null, SIZE_SERIES or THREAD_SERIES */
} workload;

/* An array of `workload`, none built yet: what --family, --size, --param and --seed select, and the
 * task's suite where they are silent. Without --size, programs get sizes that they can finish. No
 * two have the same name and size. Fails with a message on a bad selection. */
GArray *workloads_select(const task *task, const options *options, bool for_programs);

/* Adds the suite's workloads for time against size and against threads. */
void workloads_add_series(GArray *loads, const task *task, const options *options);

/* Makes the inputs. False: no valid input of this family has this size. */
bool workload_build(const task *task, workload *load);

/* Frees the inputs, which can be large. Freeing the array does so too. */
void workload_release(workload *load);

void workload_case_id(const task *task, const workload *load, size_t input, char id[GEN_ID_SIZE]);
