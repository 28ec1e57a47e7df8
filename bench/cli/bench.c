#include "bench/cli/commands.h"
#include "bench/core/files.h"
#include "bench/core/selection.h"
#include "bench/report/printable.h"
#include "bench/results/result_file.h"
#include "bench/timing/table.h"

#include <stdio.h>

static bool knows_every_name(const task *task, const options *options) {
    bool known = domain_knows_names(task->domain, options);
    for (size_t i = 0; i < options->variants.count; i++) {
        known = known && gb_find_variant(task->problem, options->variants.words[i]);
    }
    return known;
}

static void free_sitting(void *item) {
    sitting_free(item);
}

/* All are planned before any is run, so that a mistake is reported at once. */
static GPtrArray *plan_sittings(const options *options) {
    if (options->operand_count == 0 && (options->trailing_command || options->reference)) {
        fail("name the problem that the program solves: gridbench bench PROBLEM PROGRAM");
    }
    GPtrArray *sittings = g_ptr_array_new_with_free_func(free_sitting);
    for (const task *task = builtin_tasks; options->operand_count == 0 && task->spec; task++) {
        if (knows_every_name(task, options)) {
            g_ptr_array_add(sittings, sitting_new(task->spec, options));
        }
    }
    /* If no problem knows the names, the likeliest says what is wrong with them. */
    if (sittings->len == 0) {
        const char *spec =
            options->operand_count > 0 ? options->operands[0] : likeliest_problem(options);
        g_ptr_array_add(sittings, sitting_new(spec, options));
    }
    return sittings;
}

static void note_failure(const measurement *timing) {
    g_autofree char *text =
        g_strdup_printf("%s on %s: %s: %s", timing->solver->name, timing->load->name,
                        verdict_name(timing->verdict), timing->reason.text);
    g_autofree char *printable = printable_copy(text);
    note("%s", printable);
}

static exit_status conclude(const GPtrArray *sittings, json_t *entries) {
    bool measured = false, found = false, trouble = false;
    for (size_t i = 0; i < sittings->len; i++) {
        const sitting *sitting = sittings->pdata[i];
        for (size_t k = 0; k < sitting->timings->len; k++) {
            const measurement *timing = sitting_timing(sitting, k);
            json_array_append_new(entries, measurement_to_json(timing));
            measured |= timing->verdict == VERDICT_ACCEPTED;
            found |= verdict_is_finding(timing->verdict);
            trouble |= timing->verdict == VERDICT_HARNESS_ERROR;
            if (timing->verdict != VERDICT_ACCEPTED && timing->verdict != VERDICT_SKIPPED) {
                note_failure(timing);
            }
        }
    }
    if (found || trouble) {
        return found ? EXIT_FINDING : EXIT_TROUBLE;
    }
    if (!measured) {
        note("nothing was measured; try a smaller --size or a longer --time-limit");
    }
    return measured ? EXIT_FINE : EXIT_GAVE_UP;
}

static exit_status run_bench(const options *options) {
    g_autoptr(GPtrArray) sittings = plan_sittings(options);
    require_writable(options->out);
    for (size_t i = 0; i < sittings->len; i++) {
        sitting_run(sittings->pdata[i]);
        print_timings(sittings->pdata[i]);
        fflush(stdout);
    }
    if (!options->work) {
        print_worst_families(sittings);
        fflush(stdout);
    }
    json_auto_t *entries = json_array();
    exit_status status = conclude(sittings, entries);
    if (options->out) {
        json_auto_t *document = result_file_new(options);
        json_object_set(document, "benchmarks", entries);
        result_file_save(document, options->out);
    }
    return status;
}

static const option_spec bench_options[] = {
    OPTION("variant", "NAME", read_words, variants, "only this built-in variant"),
    CASE_OPTIONS("the size, or several: 100,500,2000 (default: as suits the problem)"),
    OPTION("time", "T", read_duration, time,
           "to sample each line of the table (default 60ms; programs 300ms)"),
    OPTION("work", NULL, read_switch, work, "count the kernels' steps instead of timing them"),
    OPTION("out", "FILE", read_word, out, "write the results as JSON, for compare and report"),
    PROGRAM_OPTIONS,
    {0},
};

const command bench_command = {
    .name = "bench",
    .operands = "[PROBLEM] [PROGRAM...]",
    .most_operands = ANY_NUMBER,
    .runs_programs = true,
    .summary = "Check, then time, the variants or your programs",
    .details = "Times each solver on each family of inputs: kernels and plugins with Google\n"
               "Benchmark, whole programs with hyperfine. A solver that gives a wrong answer gets\n"
               "no time. The speedup is over the reference. With --out, and no family, size or\n"
               "parameter named, it also measures time against size and against 1 to -j threads.",
    .example = "gridbench bench lava mine.cpp --size 100,500 --out mine.json",
    .options = bench_options,
    .run = run_bench,
};
