/* Folders with a Makefile, which are built in a copy. */
#pragma once

#include "bench/programs/build.h"

/* Copies {source} to {folder}, without what an earlier build left there. */
bool makefile_copy_sources(build *build, gb_message *why);

/* Makes {product} the executable that make produced. */
bool makefile_find_product(build *build, gb_message *why);
