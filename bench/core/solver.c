#include "bench/core/solver.h"

#include "solvers/base/cpu.h"

#include <string.h>

solver *solver_from_variant(const gb_problem *problem, const gb_variant *variant,
                            gb_cpu_level cpu) {
    solver *made = g_new0(solver, 1);
    made->name = cpu == GB_CPU_BEST ? g_strdup(variant->name)
                                    : g_strdup_printf("%s/%s", variant->name, gb_cpu_name(cpu));
    made->role = variant == &problem->variants[0] ? ROLE_REFERENCE : ROLE_VARIANT;
    made->kernel = variant->solve;
    made->cpu = cpu;
    made->work_per_second = variant->work_per_second;
    return made;
}

solver *solver_from_program(const char *name, program *program) {
    solver *made = g_new0(solver, 1);
    made->name = g_strdup(name);
    made->role = ROLE_PROGRAM;
    made->program = program;
    return made;
}

void solver_free(solver *solver) {
    if (solver) {
        g_clear_pointer(&solver->program, program_free);
        g_free(solver->name);
        g_free(solver);
    }
}

static void free_list_item(void *item) {
    solver_free(item);
}

GPtrArray *solver_list_new(void) {
    return g_ptr_array_new_with_free_func(free_list_item);
}

static void require_known_variants(const gb_problem *problem, const word_list *names) {
    g_autofree const char **known = g_new0(const char *, problem->variant_count + 1);
    for (size_t i = 0; i < problem->variant_count; i++) {
        known[i] = problem->variants[i].name;
    }
    for (size_t i = 0; i < names->count; i++) {
        if (!g_strv_contains(known, names->words[i])) {
            fail_unknown("variant", names->words[i], known);
        }
    }
}

void solver_list_add_variants(GPtrArray *list, const task *task, const word_list *names,
                              bool every_cpu_level) {
    const gb_problem *problem = task->problem;
    require_known_variants(problem, names);
    for (size_t i = 0; i < problem->variant_count; i++) {
        const gb_variant *variant = &problem->variants[i];
        if (names->count > 0 && !word_list_has(names, variant->name)) {
            continue;
        }
        if (!every_cpu_level || !variant->vectorised) {
            g_ptr_array_add(list, solver_from_variant(problem, variant, GB_CPU_BEST));
            continue;
        }
        for (gb_cpu_level cpu = GB_CPU_BASELINE; cpu <= gb_cpu_resolve(GB_CPU_BEST); cpu++) {
            g_ptr_array_add(list, solver_from_variant(problem, variant, cpu));
        }
    }
}

static bool is_plugin(const char *spec) {
    /* A command such as "python3 run.py lib.so" ends the same way, but is no file. */
    return g_str_has_suffix(spec, ".so") &&
           (g_file_test(spec, G_FILE_TEST_EXISTS) || !strchr(spec, ' '));
}

bool solver_list_add_spec(GPtrArray *list, const task *task, const char *spec, gb_message *why) {
    if (is_plugin(spec)) {
        return solver_list_add_plugin(list, task, spec, why);
    }
    program *built = program_build(spec, why);
    if (built) {
        g_ptr_array_add(list, solver_from_program(spec, built));
    } else if (gb_find_variant(task->problem, spec)) {
        gb_message_set(why, "%s is no program, but a variant: name it with --variant", spec);
    }
    return built != NULL;
}

void solver_list_add_operands(GPtrArray *list, const task *task, const options *options,
                              size_t first) {
    gb_message why;
    for (size_t i = first; i < options->operand_count; i++) {
        if (!solver_list_add_spec(list, task, options->operands[i], &why)) {
            fail("%s", why.text);
        }
    }
    if (options->trailing_command) {
        program *built = program_from_words(options->trailing_command, &why);
        if (!built) {
            fail("%s", why.text);
        }
        g_autofree char *name = g_strjoinv(" ", options->trailing_command);
        g_ptr_array_add(list, solver_from_program(name, built));
    }
}
