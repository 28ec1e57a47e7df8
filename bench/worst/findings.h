/* What a hunt found, for a reader and for a result file. */
#pragma once

#include "bench/worst/hunt.h"

#include <jansson.h>

void print_findings(const hunt *hunt);

/* Adds the sections `benchmarks` and `worst`. */
void record_findings(const hunt *hunt, json_t *document);
