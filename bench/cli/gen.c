#include "bench/cli/commands.h"
#include "bench/core/selection.h"
#include "bench/generate/case.h"
#include "bench/generate/numbered_tests.h"
#include "bench/solve/request.h"
#include "solvers/base/grid.h"

enum { DEFAULT_SIDE = 10, MOST_TESTS = 1000000 };

static void check_usage(const options *options) {
    if (options->case_id && (has_case_options(options) || options->count.given)) {
        fail(
            "--case names one whole case: leave out --family, --size, --param, --seed and --count");
    }
    if (options->count.given != (options->out != NULL)) {
        fail("--count N and --out DIR go together; to save one input, redirect standard output");
    }
    if (options->count.given && (options->count.value < 1 || options->count.value > MOST_TESTS)) {
        fail("--count must be from 1 to %d", MOST_TESTS);
    }
    if (!options->count.given && (options->families.count > 1 || options->sizes.count > 1)) {
        fail("one input has one family and one size; --count N --out DIR writes several");
    }
}

static void note_idle_parameters(const gen_recipe *recipe) {
    if (recipe->density != GEN_UNSET && !recipe->family->uses_density) {
        note("the family %s has no density to set", recipe->family->name);
    }
    if (recipe->orientation > 0 && !recipe->family->uses_orientation) {
        note("the family %s has no orientation to set", recipe->family->name);
    }
}

static gen_recipe requested_recipe(const gen_domain *domain, const options *options) {
    gen_recipe recipe = select_cases(domain, options).base;
    gb_message why;
    if (options->sizes.count == 0) {
        set_stated_size(domain, &recipe, DEFAULT_SIDE, DEFAULT_SIDE);
    }
    if (options->case_id && !gen_read_id(domain, options->case_id, &recipe, &why)) {
        fail("--case: %s", why.text);
    }
    note_idle_parameters(&recipe);
    return recipe;
}

static exit_status print_input(const task *task, const options *options) {
    gen_recipe recipe = requested_recipe(task->domain, options);
    gb_grid grid = {0};
    gb_text text = {0};
    build_for_text_or_fail(task->domain, &recipe, &grid);
    task->problem->write_input(task->problem, &grid, task->dialect, &text);
    if (text.failed) {
        fail("out of memory for the text of the input");
    }
    print_whole(gb_text_span(&text));
    gb_text_free(&text);
    gb_grid_free(&grid);
    return EXIT_FINE;
}

static exit_status run(const options *options) {
    check_usage(options);
    const char *spec = options->operands[0];
    task *task =
        options->out ? task_open(spec, options) : task_open_without_reference(spec, options);
    exit_status status =
        options->out ? write_numbered_tests(task, options) : print_input(task, options);
    task_free(task);
    return status;
}

static const option_spec specs[] = {
    CASE_OPTIONS("rows and columns (default 10; a mix for a test set)"),
    OPTION("case", "ID", read_word, case_id, "print the case that this ID names"),
    OPTION("count", "N", read_count, count, "write a set of N tests, with their answers"),
    OPTION("out", "DIR", read_word, out, "the folder for that set"),
    PROGRAM_OPTIONS,
    {0},
};

const command gen_command = {
    .name = "gen",
    .operands = "PROBLEM",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print an input, or write a test set",
    .details = "The same options give the same bytes on every machine. A test set is 1.in, 1.ans\n"
               "and so on, over all families and growing sizes unless you name some.",
    .example = "gridbench gen lava --family spiral --size 15 --param force=4",
    .options = specs,
    .run = run,
};
