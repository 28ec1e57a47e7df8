#include "solvers/base/scratch.h"

#include <stdlib.h>

struct gb_scratch {
    void *block;
    size_t size;
};

static void *allocate_aligned(size_t size) {
    return aligned_alloc(GB_SCRATCH_ALIGNMENT,
                         (size / GB_SCRATCH_ALIGNMENT + 1) * GB_SCRATCH_ALIGNMENT);
}

gb_scratch *gb_scratch_new(void) {
    return calloc(1, sizeof(gb_scratch));
}

void gb_scratch_free(gb_scratch *scratch) {
    if (scratch) {
        free(scratch->block);
        free(scratch);
    }
}

void *gb_scratch_take(gb_scratch *scratch_or_null, size_t size) {
    gb_scratch *scratch = scratch_or_null;
    if (!scratch) {
        return allocate_aligned(size);
    }
    if (!scratch->block || scratch->size < size) {
        free(scratch->block);
        scratch->block = allocate_aligned(size);
        scratch->size = size;
    }
    return scratch->block;
}

void gb_scratch_return(gb_scratch *scratch_or_null, void *block) {
    if (!scratch_or_null) {
        free(block);
    }
}
