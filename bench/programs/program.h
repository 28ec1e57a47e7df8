/* A user's program, built and ready to run. */
#pragma once

#include "bench/programs/limits.h"
#include "solvers/base/text.h"

typedef struct program program;

/* `spec` is a source file, a folder with a Makefile, an executable or a command in one word. The
 * build command and the compiler's errors go to standard error. Returns null, with the cause in
 * `why`, when it cannot be built or found. Several threads may call it at once. */
program *program_build(const char *spec, gb_message *why);

/* The same for the words after `--`, which are ended by a null pointer. */
program *program_from_words(char *const *words, gb_message *why);

/* The words that run it from any working directory, ended by a null pointer. */
char *const *program_words(const program *program);

/* Some runtimes size their stack by an option, not by the process's limit. Returns that option,
 * which goes after the first word, for the caller to free; or null. */
char *program_stack_option(const program *program, const run_limits *limits);

/* The files of our working directory that its words name by a relative path, as a script for
 * `sh -c` may. They are absolute paths, ended by a null pointer; a runner links to each. */
char *const *program_neighbours(const program *program);

/* Whether it is in a language whose programs read and print a problem's JSON dialect. */
bool program_wants_json(const program *program);

/* Whether `spec` is source code whose compiler is installed, so a failed build is its own fault. */
bool program_can_be_compiled(const char *spec);

void program_free(program *program);
