/* A user's program, built and ready to run. */
#pragma once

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

void program_free(program *program);
