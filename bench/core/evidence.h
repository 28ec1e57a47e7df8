/* An outcome that is kept after its trial has moved on, or after its process has ended. */
#pragma once

#include "bench/core/outcome.h"

typedef struct evidence {
    outcome outcome;
    size_t capacity; /* of each of the outcome's texts */
    char texts[];
} evidence;

/* Room for an outcome on a grid of up to `area` cells, in memory that child processes share. */
evidence *evidence_new(size_t area);
void evidence_free(evidence *evidence);

/* Output far longer than any answer is cut short. */
void evidence_keep(evidence *evidence, const outcome *outcome);
