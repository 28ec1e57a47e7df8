#include "bench/solve/attempt.h"

#include "bench/solve/status_line.h"
#include "solvers/base/grid.h"
#include "solvers/format/character.h"

#include <float.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

static atomic_bool interrupted;
static struct sigaction earlier_action;

static void on_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = true;
}

void catch_interrupts(const solve_request *request) {
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    if (request->problem->is_search) {
        sigaction(SIGINT, &action, &earlier_action);
    }
}

/* One Ctrl-C can arrive twice, from the terminal and from a wrapper such as timeout, and the second
 * must not cut the report short. */
void release_interrupts(const solve_request *request) {
    if (request->problem->is_search && !interrupted) {
        sigaction(SIGINT, &earlier_action, NULL);
    }
}

bool was_interrupted(void) {
    return interrupted;
}

static bool on_progress(void *context, size_t lower_bound, size_t best_length) {
    status_line *line = context;
    if (line && best_length > 0) {
        status_line_show(line, "at least %zu moves, best found %zu", lower_bound, best_length);
    } else if (line) {
        status_line_show(line, "at least %zu moves", lower_bound);
    }
    return !interrupted;
}

attempt attempt_input(const solve_request *request, gb_options limits, const gb_grid *input,
                      bool show_bounds) {
    size_t area = gb_grid_area(input);
    attempt attempt = {.status = GB_OUT_OF_MEMORY, .answer = {malloc(area + 1), area, 0, 0}};
    status_line line = status_line_new(show_bounds);
    limits.progress = on_progress;
    limits.progress_context = show_bounds ? &line : NULL;
    if (attempt.answer.bytes) {
        attempt.status = request->variant->solve(input, &limits, &attempt.answer);
    }
    status_line_clear(&line);
    bool stopped = attempt.status == GB_TIME_LIMIT || attempt.status == GB_CANCELLED ||
                   (attempt.status == GB_OUT_OF_MEMORY && attempt.answer.lower_bound > 0);
    attempt.has_answer = attempt.status == GB_OK || (stopped && attempt.answer.length > 0);
    return attempt;
}

gb_options limits_after(gb_options limits, double seconds) {
    if (limits.time_limit > 0) {
        limits.time_limit = limits.time_limit > seconds ? limits.time_limit - seconds : DBL_MIN;
    }
    return limits;
}

void keep_best_of(attempt *later, attempt earlier) {
    gb_answer *kept = &later->answer, other = earlier.answer;
    if (later->status != GB_OK) {
        size_t lower =
            other.lower_bound > kept->lower_bound ? other.lower_bound : kept->lower_bound;
        if (earlier.has_answer && (!later->has_answer || other.length < kept->length)) {
            other = *kept;
            *kept = earlier.answer;
            later->has_answer = true;
        }
        kept->lower_bound = lower;
    }
    free(other.bytes);
}

bool attempt_is_printable(const solve_request *request, const attempt *attempt) {
    return attempt->status == GB_OK || (request->limits.best_effort && attempt->has_answer);
}

static void note_bounds(const char *name, const attempt *attempt) {
    const char *cause = attempt->status == GB_CANCELLED    ? "interrupted"
                        : attempt->status == GB_TIME_LIMIT ? "stopped at the time limit"
                                                           : "stopped at the memory limit";
    if (attempt->has_answer) {
        note("%s: not proven minimal, %s: lower bound %zu moves, best found %zu", name, cause,
             attempt->answer.lower_bound, attempt->answer.length);
    } else {
        note("%s: not proven, %s: lower bound %zu moves, no sequence found", name, cause,
             attempt->answer.lower_bound);
    }
}

void note_attempt(const solve_request *request, const char *name, const attempt *attempt) {
    if (attempt->status == GB_OK) {
        if (request->limits.best_effort && request->problem->is_search) {
            note("%s: proven minimal: %zu move%s", name, attempt->answer.length,
                 gb_plural(attempt->answer.length));
        }
    } else if (attempt->has_answer || attempt->answer.lower_bound > 0) {
        note_bounds(name, attempt);
    } else if (attempt->status == GB_TIME_LIMIT || attempt->status == GB_CANCELLED) {
        note("%s: %s", name, gb_status_text(attempt->status));
    } else {
        fail("%s: %s", name, gb_status_text(attempt->status));
    }
}

void note_ways_on(const solve_request *request) {
    const gb_variant *fastest = gb_default_variant(request->problem);
    note("--time-limit T gives the search longer (0: no limit) and --memory-limit SIZE more room; "
         "--best-effort prints the best sequence found, without a proof");
    if (request->variant != fastest) {
        note("the default variant, %s, gets much further than %s", fastest->name,
             request->variant->name);
    }
}
