/* What a problem is: a text format, a checker and a list of variants. */
#pragma once

#include "solvers/base/text.h"

#include <gridbench.h>

typedef struct gb_variant {
    const char *name;
    const char *summary;
    gb_kernel *solve;
    bool vectorised; /* honours gb_options.cpu, so there is one build of it a level to check */
    /* For a search: its rough pace, which turns a budget of time into a work limit that stops it
     * at the same point on every machine. 0 for a variant that always finishes. */
    double work_per_second;
} gb_variant;

typedef struct gb_dialect {
    bool strict;        /* only the statement's exact format and limits */
    bool json;          /* the form that Exercism's jq track uses */
    bool keep_spelling; /* with `json`: write empty cells as they were read, not as '.' */
} gb_dialect;

typedef enum gb_ruling {
    GB_RIGHT,
    GB_WRONG,
    GB_WRONG_WHITESPACE,
    GB_CHECKER_FAILED, /* says nothing of the answer */
} gb_ruling;

/* Methods take the problem first, so that one read from a file can embed this struct. */
typedef struct gb_problem gb_problem;

/* On GB_OK the caller frees `input` with gb_grid_free. Otherwise `why` has place and cause. */
typedef gb_status gb_input_reader(const gb_problem *problem, gb_span text, gb_dialect dialect,
                                  gb_grid *input, gb_message *why);
typedef void gb_input_writer(const gb_problem *problem, const gb_grid *input, gb_dialect dialect,
                             gb_text *text);

/* Appends a program's output to `answer`, in the form that a kernel gives. GB_RIGHT: well formed.
 * GB_WRONG_WHITESPACE: read, but badly laid out. GB_WRONG: unreadable. */
typedef gb_ruling gb_answer_reader(const gb_problem *problem, const gb_grid *input, gb_span text,
                                   gb_dialect dialect, gb_text *answer, gb_message *why);
/* Takes any bytes, a wrong answer's included. */
typedef void gb_answer_writer(const gb_problem *problem, const gb_grid *input, gb_span answer,
                              gb_dialect dialect, gb_text *text);

/* Rules on `actual`, which may be any bytes, given one right answer. */
typedef gb_ruling gb_checker(const gb_problem *problem, const gb_grid *input, gb_span expected,
                             gb_span actual, gb_message *why);

/* A short cut from an input's text to its answer's, by the default variant and with no copy. It
 * overwrites `text`, which must have a byte to spare, and `output` points into it. Returns false,
 * with nothing changed, for a text that needs read_input. Out of memory, it sets `text->failed`. */
typedef bool gb_text_solver(gb_text *text, const gb_options *options, gb_span *output);

struct gb_problem {
    const char *name;
    const char *summary;
    const gb_variant *variants; /* the reference first, the default last */
    size_t variant_count;

    gb_input_reader *read_input;
    gb_input_writer *write_input;
    gb_answer_reader *read_answer;
    gb_answer_writer *write_answer;
    gb_checker *check;

    /* The rest is optional, and serves `solve`. */
    bool has_json;
    bool is_search; /* its kernels honour limits, and may stop with bounds in place of a proof */
    /* Reads one input a line, chained by `next`. Their answers are printable characters. */
    gb_input_reader *read_lines;
    gb_text_solver *solve_text;
};

extern const gb_problem gb_lava_problem, gb_flowers_problem, gb_floodit_problem;

/* The built-in problems, ended by a null pointer. */
extern const gb_problem *const gb_problems[];

/* Both return a null pointer for an unknown name. */
const gb_problem *gb_find_problem(const char *name);
const gb_variant *gb_find_variant(const gb_problem *problem, const char *name);

static inline const gb_variant *gb_default_variant(const gb_problem *problem) {
    return &problem->variants[problem->variant_count - 1];
}
