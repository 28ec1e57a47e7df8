#include "bench/core/fenced.h"

#include "bench/cli/fail.h"

#include <sys/mman.h>

/* A multiple of every page size, and wider than any row. */
#define FENCE ((size_t)1 << 16)

static void allocate(fenced_memory *memory, size_t size) {
    size_t rounded = (size / FENCE + 1) * FENCE;
    unsigned char *mapping =
        mmap(NULL, rounded + 2 * FENCE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED || mprotect(mapping + FENCE, rounded, PROT_READ | PROT_WRITE) != 0) {
        fail("out of memory for a grid of %zu cells", size);
    }
    *memory = (fenced_memory){mapping + FENCE, rounded};
}

unsigned char *fenced_place(fenced_memory *memory, size_t size, bool against_end) {
    if (size >= memory->size) {
        fenced_free(memory);
        allocate(memory, size);
    }
    return against_end ? memory->start + memory->size - size : memory->start;
}

void fenced_free(fenced_memory *memory) {
    if (memory->start) {
        munmap(memory->start - FENCE, memory->size + 2 * FENCE);
    }
    *memory = (fenced_memory){0};
}
