/* Working memory for one call: the caller's scratch if it gave one, or else a block of its own. */
#pragma once

#include <gridbench.h>

#define GB_SCRATCH_ALIGNMENT 64

/* Returns `size` aligned bytes of any content, or null. A call holds one block at a time. */
void *gb_scratch_take(gb_scratch *scratch_or_null, size_t size);
void gb_scratch_return(gb_scratch *scratch_or_null, void *block);
