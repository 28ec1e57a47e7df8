/* Growing blocks of memory, which the job keeps count of. */
#pragma once

#include "solvers/floodit/bitset/job.h"

#define BUFFER_ALIGNMENT 64

/* Of so many bytes, those that buffers may take: the allocator keeps some freed ones resident. */
static inline size_t usable_part(size_t bytes) {
    return bytes - bytes / 4;
}

/* Starts zeroed. */
typedef struct buffer {
    void *bytes, *allocation;
    size_t capacity;
} buffer;

/* Makes room for `size` bytes, keeping the old ones, or else stops the job and returns false. Not
 * for use in a task. */
bool gb_buffer_reserve(board_job *job, buffer *memory, size_t size);
void gb_buffer_free(board_job *job, buffer *memory);
