/* The parts of gb_lava_problem. */
#pragma once

#include "solvers/problem.h"

gb_input_reader gb_lava_read_input;
gb_input_writer gb_lava_write_input;
gb_answer_reader gb_lava_read_answer;
gb_answer_writer gb_lava_write_answer;
gb_checker gb_lava_check;
gb_text_solver gb_lava_solve_text;

gb_kernel gb_lava_reference;
