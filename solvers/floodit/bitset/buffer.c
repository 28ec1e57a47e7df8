#include "solvers/floodit/bitset/buffer.h"

#include <stdlib.h>
#include <string.h>

/* Aligns by hand, because realloc can grow a large block without copying or touching it. */
bool gb_buffer_reserve(board_job *job, buffer *memory, size_t size) {
    if (size <= memory->capacity) {
        return true;
    }
    size_t capacity = size + size / 8, held = job->held + capacity - memory->capacity;
    size_t old_offset = (uintptr_t)memory->bytes - (uintptr_t)memory->allocation;
    size_t share = job->options->memory_share;
    bool allowed = share == 0 || held <= usable_part(share);
    char *allocation = allowed ? realloc(memory->allocation, capacity + BUFFER_ALIGNMENT) : NULL;
    if (!gb_job_allocated(job, allocation)) {
        return false;
    }
    size_t offset = -(uintptr_t)allocation % BUFFER_ALIGNMENT;
    if (offset != old_offset) {
        memmove(allocation + offset, allocation + old_offset, memory->capacity);
    }
    *memory = (buffer){allocation + offset, allocation, capacity};
    job->held = held;
    return true;
}

void gb_buffer_free(board_job *job, buffer *memory) {
    job->held -= memory->capacity;
    free(memory->allocation);
    *memory = (buffer){0};
}
