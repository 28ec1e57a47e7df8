#include "bench/compare/compare.h"

#include "bench/cli/commands.h"
#include "bench/compare/builds.h"
#include "bench/compare/output.h"
#include "bench/core/files.h"
#include "bench/programs/languages.h"

#define DEFAULT_THRESHOLD 0.05

static const option_spec compare_options[] = {
    OPTION("problem", "PROBLEM", read_word, problem, "OLD and NEW are PROGRAMs for this problem"),
    OPTION("threshold", "PERCENT", read_fraction, threshold, "the slowdown to allow (default 5%)"),
    OPTION("time", "T", read_duration, time, "when to give up undecided (default 27s)"),
    OPTION("variant", "NAME", read_words, variants, "a kernel of the builds or plugins"),
    CASE_OPTIONS("the inputs' size (default: as 'bench')"),
    PROGRAM_OPTIONS,
    OPTION("out", "FILE", read_word, out, "write a result file, for 'report'"),
    OPTION("markdown", "FILE", read_word, markdown, "write a summary for a pull request"),
    OPTION("junit", "FILE", read_word, junit, "write JUnit XML"),
    {0},
};

static bool is_folder(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

static void check_output(const char *path, const options *options) {
    for (size_t i = 0; i < options->operand_count; i++) {
        if (is_same_file(path, options->operands[i])) {
            fail("%s is being compared, so it cannot take the output too", path);
        }
    }
    require_writable(path);
}

static void check_file_operands(const options *options) {
    for (side which = OLD; which < SIDES; which++) {
        const char *path = options->operands[which];
        if (g_str_has_suffix(path, ".so") || language_of(path) ||
            (!g_str_has_suffix(path, ".json") && g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))) {
            fail("to compare programs or plugins such as %s, add --problem PROBLEM", path);
        }
    }
    if (options->variants.count > 0 || has_case_options(options)) {
        fail("result files are compared whole; choose the cases when 'bench' records them");
    }
}

static void compare_operands(GArray *list, const options *options, double threshold) {
    char *const *operands = options->operands;
    if (options->trailing_command && !options->problem) {
        fail("to compare programs, add --problem PROBLEM");
    }
    if (options->problem && g_str_has_suffix(operands[OLD], ".json")) {
        fail("result files are compared whole; leave out --problem");
    }
    if (options->trailing_command ||
        (options->problem && !is_build_folder(operands[OLD]) && !is_build_folder(operands[NEW]))) {
        compare_programs(list, options, threshold);
    } else if (is_folder(operands[OLD]) || is_folder(operands[NEW])) {
        compare_builds(list, options, threshold);
    } else {
        check_file_operands(options);
        compare_result_files(list, operands, threshold);
    }
}

static exit_status run(const options *options) {
    double threshold = options->threshold.given ? options->threshold.value : DEFAULT_THRESHOLD;
    g_autoptr(GArray) list = g_array_new(false, false, sizeof(comparison));
    check_output(options->out, options);
    check_output(options->markdown, options);
    check_output(options->junit, options);
    compare_operands(list, options, threshold);
    print_comparisons(list, threshold);
    if (options->out) {
        write_comparisons_result(list, options);
    }
    if (options->markdown) {
        write_comparisons_markdown(list, threshold, options->markdown);
    }
    if (options->junit) {
        write_comparisons_junit(list, options->junit);
    }
    return comparisons_status(list);
}

const command compare_command = {
    .name = "compare",
    .operands = "OLD NEW",
    .least_operands = 2,
    .most_operands = 2,
    .runs_programs = true,
    .summary = "Tell whether NEW is slower than OLD, even on a noisy machine",
    .details = "OLD and NEW are two result files, two CMake build folders of gridbench or, with\n"
               "--problem, two PROGRAMs. Answers are checked before anything is timed.\n"
               "Exit status: 0 no slowdown beyond the threshold; 1 a slowdown, a wrong answer or\n"
               "a missing benchmark; 3 undecided.",
    .example = "gridbench compare --problem lava old.c new.c",
    .options = compare_options,
    .run = run,
};
