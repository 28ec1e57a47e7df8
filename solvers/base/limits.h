#pragma once

#include <stddef.h>

/* What a gb_options.memory_limit of 0 stands for. */
#define GB_DEFAULT_MEMORY_LIMIT ((size_t)1 << 30)
