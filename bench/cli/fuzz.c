#include "bench/cli/commands.h"
#include "bench/core/files.h"
#include "bench/core/task.h"
#include "bench/stress/session.h"

#include <glib.h>

static void check_usage(const options *options) {
    if (options->cases.given && options->cases.value == 0) {
        fail("--cases must be at least 1");
    }
    if (options->shard.count > 0 && (!options->cases.given || options->case_id)) {
        fail("--shard splits a campaign of --cases N; give that, and no --case");
    }
    bool needs_problem = options->trailing_command || options->reference ||
                         options->families.count > 0 || options->parameters.count > 0 ||
                         options->variants.count > 0;
    if (options->operand_count == 0 && needs_problem && !options->case_id) {
        fail("name the problem first, as in: gridbench fuzz lava ...");
    }
}

static exit_status run(const options *options) {
    check_usage(options);
    require_writable(options->junit);
    g_autoptr(GPtrArray) specs = g_ptr_array_new_with_free_func(g_free);
    if (options->operand_count > 0) {
        g_ptr_array_add(specs, g_strdup(options->operands[0]));
    } else if (options->case_id) {
        /* An ID starts with its problem's name. */
        g_ptr_array_add(specs, g_strndup(options->case_id, strcspn(options->case_id, ":")));
    } else {
        for (const task *builtin = builtin_tasks; builtin->spec; builtin++) {
            g_ptr_array_add(specs, g_strdup(builtin->spec));
        }
    }
    return fuzz_problems((const char *const *)specs->pdata, specs->len, options);
}

static const option_spec fuzz_options[] = {
    OPTION("time", "T", read_duration, time, "how long to search (default 10s, unless --cases)"),
    OPTION("cases", "N", read_count, cases, "how many cases to run, for each problem"),
    CASE_OPTIONS("the largest grid (default: what suits the problem)"),
    OPTION("case", "ID|FILE", read_word, case_id, "replay one case"),
    OPTION("shard", "I/N", read_shard, shard, "run part I of the --cases, for I from 1 to N"),
    OPTION("variant", "NAME", read_words, variants, "check this built-in variant only"),
    OPTION("hard", NULL, read_switch, hard, "floodit: add boards that need a pruned search"),
    OPTION("shrink-time", "T", read_seconds, shrink_time, "bound on shrinking (default 15s)"),
    OPTION("out", "DIR", read_word, out, "for the failure and summary (default: a new folder)"),
    OPTION("junit", "FILE", read_word, junit, "also write JUnit XML"),
    PROGRAM_OPTIONS,
    {0},
};

const command fuzz_command = {
    .name = "fuzz",
    .operands = "[PROBLEM] [PROGRAM]",
    .most_operands = 2,
    .runs_programs = true,
    .summary = "Check a program, or every variant, against the reference",
    .details = "The first failure is shrunk, drawn and saved, with the command that replays it.\n"
               "The same seed gives the same cases and the same first failure at any -j.",
    .example = "gridbench fuzz lava mine.cpp --time 30s",
    .options = fuzz_options,
    .run = run,
};
