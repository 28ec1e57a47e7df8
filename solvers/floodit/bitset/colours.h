/* The regions that matter to the finishing move of each colour. */
#pragma once

#include "solvers/floodit/bitset/regions.h"

/* Both lists of a colour run from the last region down, and end with enough of region 0,
 * which every state has reached, to be read four at a time. */
typedef struct colour_lists {
    region_lists members;  /* the regions of the colour */
    region_lists touching; /* their neighbours */
} colour_lists;

/* Returns false if memory ran out. Either way the caller frees the lists. */
bool gb_colours_build(colour_lists *lists, const region_graph *graph);
void gb_colours_free(colour_lists *lists);
