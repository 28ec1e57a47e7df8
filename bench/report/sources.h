/* The result files behind a report. */
#pragma once

#include "bench/core/task.h"
#include "bench/results/fields.h"

#include <glib.h>

typedef struct source {
    const char *path;
    json_t *document;
    const json_t *context;
    size_t setup; /* from 1; equal for files of one machine and one build */
} source;

typedef struct sources {
    source *files; /* the newest first; a copy of an earlier file is left out */
    size_t count, setups;
    const options *options;
    GHashTable *tasks, *thumbnails;
} sources;

/* Loads the operands. With --problem, keeps only that problem's entries. */
sources sources_load(const options *options);
void sources_free(sources *sources);

/* The problem that an entry names, or null if it is not at hand. */
const task *sources_task(sources *sources, const json_t *entry);

/* A PNG of a benchmark's first case, for the caller to release; or null if it cannot be rebuilt. */
GBytes *sources_thumbnail(sources *sources, const json_t *benchmark);
