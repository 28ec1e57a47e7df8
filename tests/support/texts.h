/* Problems as text in and text out, for the tests of the formats and for their fuzzers. */
#pragma once

#include "solvers/base/grid.h"
#include "solvers/problem.h"

#include <stdint.h>
#include <string.h>

static inline gb_span span_of(const char *string) {
    return (gb_span){string, strlen(string)};
}

static inline bool spans_equal(gb_span a, gb_span b) {
    return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

/* Whether a message says something, in UTF-8 with no control character. */
bool is_safe_to_print(const gb_message *message);

/* The variant's answer, which the caller frees. Aborts if it gives none. */
gb_text answer_by(const gb_variant *variant, const gb_grid *input);

/* What the harness makes of a program's output, given a right answer. */
gb_ruling rule_on_output(const gb_problem *problem, const gb_grid *input, gb_span expected,
                         gb_span output, gb_dialect dialect, gb_message *why);

/* Whether the problem's short cut either declines `text` and leaves it alone, or prints what the
 * reference prints for it. */
bool short_cut_agrees(const gb_problem *problem, gb_span text);
