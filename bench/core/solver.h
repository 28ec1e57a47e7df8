/* Anything that answers a task: a built-in variant, a plugin's kernel or a program. */
#pragma once

#include "bench/core/task.h"

#include <glib.h>

typedef enum solver_role {
    ROLE_REFERENCE,
    ROLE_VARIANT,
    ROLE_PLUGIN,
    ROLE_PEER, /* another library, in a plugin of ours */
    ROLE_PROGRAM,
} solver_role;

typedef struct solver {
    char *name;
    solver_role role;
    gb_kernel *kernel; /* exactly one of `kernel` and `program` is set */
    gb_cpu_level cpu;
    double work_per_second; /* as in gb_variant */
    program *program;
} solver;

solver *solver_from_variant(const gb_problem *problem, const gb_variant *variant, gb_cpu_level cpu);
/* Takes over `program`. */
solver *solver_from_program(const char *name, program *program);
void solver_free(solver *solver);

/* For a call of its kernel on one thread. A plugin may hold another version of the library, so it
 * does not get our scratch. */
static inline gb_options solver_options(const solver *solver, gb_scratch *scratch) {
    bool is_ours = solver->role != ROLE_PLUGIN && solver->role != ROLE_PEER;
    return (gb_options){.scratch = is_ours ? scratch : NULL, .threads = 1, .cpu = solver->cpu};
}

/* An array that owns the solvers which are added to it. */
GPtrArray *solver_list_new(void);

/* Adds the variants that `names` lists, or all when it is empty, the reference included. With
 * `every_cpu_level`, a vectorised one is added once for each level that this CPU has. */
void solver_list_add_variants(GPtrArray *list, const task *task, const word_list *names,
                              bool every_cpu_level);

/* Adds a plugin's kernels for this task. It is an error if there are none. */
bool solver_list_add_plugin(GPtrArray *list, const task *task, const char *path, gb_message *why);

/* Adds what a PROGRAM names: one program, or a plugin's kernels for this task. */
bool solver_list_add_spec(GPtrArray *list, const task *task, const char *spec, gb_message *why);

/* Adds every PROGRAM on the command line from operand `first` on, or fails with a message. */
void solver_list_add_operands(GPtrArray *list, const task *task, const options *options,
                              size_t first);
