/* The parts of gb_flowers_problem. */
#pragma once

#include "solvers/problem.h"

gb_input_reader gb_flowers_read_input;
gb_input_writer gb_flowers_write_input;
gb_answer_reader gb_flowers_read_answer;
gb_answer_writer gb_flowers_write_answer;
gb_checker gb_flowers_check;
gb_text_solver gb_flowers_solve_text;

gb_kernel gb_flowers_reference;
