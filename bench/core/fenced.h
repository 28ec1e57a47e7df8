/* Memory between two stretches of address space that fault when they are touched. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. */
typedef struct fenced_memory {
    unsigned char *start;
    size_t size;
} fenced_memory;

/* Returns `size` bytes that lie against one of the fences. Earlier contents may be lost. */
unsigned char *fenced_place(fenced_memory *memory, size_t size, bool against_end);
void fenced_free(fenced_memory *memory);
