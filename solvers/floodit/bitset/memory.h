/* Keeps the search within its memory limit, by smaller batches and by forgetting states. Neither
 * loses an answer: a state that is forgotten can only fail to drop another. No choice here depends
 * on the number of threads, so no answer does. */
#pragma once

#include "solvers/floodit/bitset/stack.h"

/* Whether the memory holds 256 of the board's states, side by side. */
bool gb_memory_holds_a_batch(const board_job *job);

/* Gives the job its workers, and each of them a workspace. Returns whether the job goes on. */
bool gb_memory_hire_workers(board_job *job, buffer *workspace);

/* The widest beam that the memory holds. */
size_t gb_memory_max_width(const board_job *job);

/* Forgets what it must, and returns how many children the next batch may have, given that
 * `moves_left` more frames may follow. It is 0 if the stack itself has outgrown the memory. */
size_t gb_memory_make_room(board_job *job, stack_frame *stack, size_t frames, size_t moves_left);
