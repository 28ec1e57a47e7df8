/* The parts of gb_floodit_problem. */
#pragma once

#include "solvers/problem.h"

gb_input_reader gb_floodit_read_input, gb_floodit_read_lines;
gb_input_writer gb_floodit_write_input;
gb_answer_reader gb_floodit_read_answer;
gb_answer_writer gb_floodit_write_answer;
gb_checker gb_floodit_check;

gb_kernel gb_floodit_reference;
gb_kernel gb_floodit_iddfs;
