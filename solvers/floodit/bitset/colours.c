#include "solvers/floodit/bitset/colours.h"

#include <stdlib.h>

#define END_ZEROS 5

/* Gives each colour's list `room` zeros and those that end it, and points `end` at its start. */
static bool lay_out(region_lists *lists, const uint32_t *room, uint32_t colours, uint32_t **end) {
    lists->first = calloc(colours + 1, sizeof(uint32_t));
    if (!lists->first) {
        return false;
    }
    for (uint32_t colour = 0; colour < colours; colour++) {
        lists->first[colour + 1] = lists->first[colour] + room[colour] + END_ZEROS;
    }
    lists->items = calloc(lists->first[colours] + 1, sizeof(uint32_t));
    for (uint32_t colour = 0; lists->items && colour < colours; colour++) {
        end[colour] = lists->items + lists->first[colour];
    }
    return lists->items;
}

bool gb_colours_build(colour_lists *lists, const region_graph *graph) {
    uint32_t edges[MAX_COLOURS] = {0}, last_listed[MAX_COLOURS] = {0};
    uint32_t *members[MAX_COLOURS], *touching[MAX_COLOURS];
    const uint32_t *first = graph->neighbours.first;
    for (uint32_t region = 0; region < graph->regions; region++) {
        edges[graph->colour[region]] += first[region + 1] - first[region];
    }
    *lists = (colour_lists){0};
    if (!lay_out(&lists->members, graph->colour_size, graph->colours, members) ||
        !lay_out(&lists->touching, edges, graph->colours, touching)) {
        return false;
    }
    for (uint32_t region = graph->regions - 1; region > 0; region--) {
        *members[graph->colour[region]]++ = region;
        last_listed[graph->colour[region]] = region;
        FOR_EACH_IN_LIST(neighbour, graph->neighbours, region) {
            uint8_t colour = graph->colour[*neighbour];
            if (*neighbour != 0 && last_listed[colour] != region) {
                *touching[colour]++ = last_listed[colour] = region;
            }
        }
    }
    return true;
}

void gb_colours_free(colour_lists *lists) {
    free(lists->members.first);
    free(lists->members.items);
    free(lists->touching.first);
    free(lists->touching.items);
}
