/* A checker in testlib's convention: it is run as CHECKER INPUT OUTPUT ANSWER, rules by its exit
 * status and gives its reason on standard error. Any number of threads may use one at once. */
#pragma once

#include "solvers/problem.h"

typedef struct checker checker;

/* `spec` is a PROGRAM, which is not built until it is needed. */
checker *checker_new(const char *spec);
void checker_free(checker *checker);

bool checker_build(checker *checker, gb_message *why);

gb_ruling checker_rule(checker *checker, gb_span input, gb_span output, gb_span answer,
                       gb_message *why);
