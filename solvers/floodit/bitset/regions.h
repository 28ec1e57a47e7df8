/* The board as a graph: equal neighbouring cells are merged into regions. */
#pragma once

#include <gridbench.h>

#define MAX_COLOURS GB_FLOODIT_MAX_COLOURS

/* Lists of regions, stored end to end: list i is items[first[i]] up to items[first[i + 1]]. */
typedef struct region_lists {
    uint32_t *first, *items;
} region_lists;

/* Regions are numbered outward from the start, which is region 0. Colours are renumbered in the
 * order of their last regions, and count only if a region other than the start has them. */
typedef struct region_graph {
    uint32_t regions, colours;
    uint32_t words;          /* in a bitset of regions */
    region_lists neighbours; /* of each region, padded with the region itself to a multiple of 4 */
    uint32_t *horizon;       /* regions up to v have no neighbour from horizon[v] on */
    uint8_t *colour;
    uint32_t colour_size[MAX_COLOURS]; /* its number of regions */
    uint8_t board_colour[MAX_COLOURS]; /* its name on the board */
} region_graph;

/* Builds the job's graph, and returns whether the job goes on. Either way the caller frees it. */
struct board_job;
bool gb_regions_build(struct board_job *job, const gb_grid *board);
void gb_regions_free(region_graph *graph);

#define FOR_EACH_IN_LIST(item, lists, index)                                                       \
    for (const uint32_t *(item) = (lists).items + (lists).first[index],                            \
                        *item##_end = (lists).items + (lists).first[(index) + 1];                  \
         (item) < item##_end; (item)++)

static inline bool bitset_has(const uint64_t *set, size_t bit) {
    return set[bit / 64] >> bit % 64 & 1;
}

static inline void bitset_add(uint64_t *set, size_t bit) {
    set[bit / 64] |= (uint64_t)1 << bit % 64;
}

/* Removes the lowest bit of a word that is not zero, and returns its position. */
static inline uint32_t pop_lowest_bit(uint64_t *word) {
    uint32_t bit = (uint32_t)__builtin_ctzll(*word);
    *word &= *word - 1;
    return bit;
}
