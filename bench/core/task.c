#include "bench/core/task.h"

#include "bench/core/solver.h"
#include "bench/custom/problem_file.h"

#include <string.h>

enum { DEFAULT_OUTPUT_BYTES = 64 << 20 };

static const task file_defaults = {.policy = {.time_limit = 5, .memory_limit = 512 << 20}};

static const task *find_builtin(const char *name) {
    for (const task *builtin = builtin_tasks; builtin->spec; builtin++) {
        if (strcmp(builtin->spec, name) == 0) {
            return builtin;
        }
    }
    return NULL;
}

static _Noreturn void fail_unknown_problem(const char *spec) {
    GPtrArray *names = g_ptr_array_new();
    for (const task *builtin = builtin_tasks; builtin->spec; builtin++) {
        g_ptr_array_add(names, g_strdup(builtin->spec));
    }
    g_ptr_array_add(names, NULL);
    fail_unknown("problem", spec, (const char *const *)names->pdata);
}

static void apply_options(task *task, const options *options) {
    task->dialect = (gb_dialect){.strict = options->strict, .json = options->json};
    task->time_limit_given = options->time_limit.given;
    task->memory_limit_given = options->memory_limit > 0;
    task->limits = (run_limits){
        .cpu_seconds = task->time_limit_given ? options->time_limit.value : task->policy.time_limit,
        .memory_bytes =
            task->memory_limit_given ? options->memory_limit : task->policy.memory_limit,
        .stack_bytes = options->stack_limit > 0 ? options->stack_limit : USUAL_STACK_BYTES,
        .output_bytes = DEFAULT_OUTPUT_BYTES,
    };
}

/* Whether a program or an input seems to stand where the problem should. */
static bool lacks_problem(const char *spec) {
    bool is_folder_or_pipe =
        g_file_test(spec, G_FILE_TEST_EXISTS) && !g_file_test(spec, G_FILE_TEST_IS_REGULAR);
    return !is_folder_or_pipe && !g_str_has_suffix(spec, ".ini") && !problem_file_is_sound(spec);
}

/* Sets `reference_spec` where the problem names a reference program. */
static task *open_problem(const char *spec, const options *options, char **reference_spec) {
    const task *builtin = find_builtin(spec);
    if (!builtin && !g_file_test(spec, G_FILE_TEST_EXISTS) && !strpbrk(spec, "./")) {
        fail_unknown_problem(spec);
    }
    *reference_spec = NULL;
    task *opened = g_memdup2(builtin ? builtin : &file_defaults, sizeof *opened);
    if (!builtin) {
        if (lacks_problem(spec)) {
            note("the problem comes first: lava, flowers, floodit or a problem file");
        }
        opened->spec = spec;
        problem_file_load(spec, opened, reference_spec);
    }
    apply_options(opened, options);
    return opened;
}

static void use_reference_program(task *task, const char *spec) {
    g_autoptr(GPtrArray) list = solver_list_new();
    gb_message why;
    if (!solver_list_add_spec(list, task, spec, &why)) {
        fail("the reference: %s", why.text);
    }
    task->reference = g_ptr_array_steal_index(list, 0);
}

static void use_reference_variant(task *task) {
    const gb_problem *problem = task->problem;
    task->reference = solver_from_variant(problem, &problem->variants[0], GB_CPU_BEST);
    if (task->reference->work_per_second > 0) {
        task->stand_in = solver_from_variant(problem, gb_default_variant(problem), GB_CPU_BEST);
    }
}

task *task_open(const char *spec, const options *options) {
    g_autofree char *reference_spec = NULL;
    task *opened = open_problem(spec, options, &reference_spec);
    if (opened->prepare) {
        opened->prepare(opened, !options->reference);
    }
    if (options->reference || reference_spec) {
        use_reference_program(opened, options->reference ? options->reference : reference_spec);
    } else if (opened->problem->variant_count > 0) {
        use_reference_variant(opened);
    } else {
        fail("%s names no reference program; add one, or pass --ref PROGRAM", spec);
    }
    return opened;
}

task *task_open_without_reference(const char *spec, const options *options) {
    g_autofree char *reference_spec = NULL;
    return open_problem(spec, options, &reference_spec);
}

void task_free(task *task) {
    solver_free(task->reference);
    solver_free(task->stand_in);
    if (task->close) {
        task->close(task);
    }
    g_free(task);
}

gb_dialect task_dialect_for(const task *task, const program *program) {
    gb_dialect dialect = task->dialect;
    dialect.json |= program && task->problem->has_json && program_wants_json(program);
    return dialect;
}
