#include "solvers/floodit/bitset/batch.h"

#include <string.h>

static void raise_low(state_batch *batch) {
    uint32_t low = batch->low;
    for (; low < batch->graph->regions && !any_lane(~batch->reached[low]); low++) {
        batch->spare[low] = ALL_LANES;
    }
    batch->low = low;
}

static void lower_high(state_batch *batch) {
    uint32_t high = batch->high;
    while (!any_lane(batch->reached[high - 1])) {
        high--;
    }
    batch->high = high;
}

/* One past the last region that the next move can reach. */
static uint32_t horizon(const state_batch *batch) {
    return batch->graph->horizon[batch->high - 1];
}

void gb_batch_load(state_batch *batch, const uint64_t *const sets[LANES]) {
    for (size_t word = 0; word < batch->graph->words; word++) {
        slice_word(batch->reached + 64 * word, sets, word);
    }
    batch->low = 0;
    batch->high = batch->graph->regions;
    raise_low(batch);
    lower_high(batch);
    memset(batch->finished, 0, batch->graph->colours * sizeof(lanes));
    batch->work += 4 * (uint64_t)batch->graph->regions + LANES;
}

void gb_batch_store(state_batch *batch, lanes *tiles) {
    for (size_t word = 0; word < batch->graph->words; word++) {
        transpose(tiles + 64 * word, batch->reached + 64 * word);
    }
    batch->work += 2 * (uint64_t)batch->graph->regions;
}

/* The lanes in which `sets` holds any of four regions. */
static inline lanes any_of_four(const lanes *sets, const uint32_t *region) {
    return (sets[region[0]] | sets[region[1]]) | (sets[region[2]] | sets[region[3]]);
}

/* Sets out[v] to base[v] and all lanes in which a neighbour of v is in `from`, for each region v
 * from `begin` up to `end`. Most of the solver's time is spent here. */
static inline void spread(region_lists neighbours, lanes *out, const lanes *base, const lanes *from,
                          size_t begin, size_t end) {
    const uint32_t *first = neighbours.first, *items = neighbours.items;
    const uint32_t *four = items + first[begin];
    for (size_t region = begin; region < end; region++) {
        lanes touched = base[region];
        do {
            touched |= any_of_four(from, four);
            four += 4;
        } while (four < items + first[region + 1]);
        out[region] = touched;
    }
}

void gb_batch_find_moves(state_batch *batch, lanes *useful) {
    const region_graph *graph = batch->graph;
    lanes *reached = batch->reached, *far = batch->spare;
    for (size_t region = 0; region < horizon(batch); region++) {
        far[region] = ~reached[region];
    }
    memset(useful, 0, graph->colours * sizeof(lanes));
    for (size_t region = 1; region < batch->high; region++) {
        lanes touches_far = NO_LANES;
        for (size_t i = graph->neighbours.first[region]; i < graph->neighbours.first[region + 1];
             i += 4) {
            touches_far |= any_of_four(far, graph->neighbours.items + i);
        }
        useful[graph->colour[region]] |= reached[region] & touches_far;
    }
    batch->work += batch->high;
}

/* Plays a colour in the lanes where it has just lost its last far region. */
static bool finish_colour(state_batch *batch, uint32_t colour) {
    const region_lists *members = &batch->colours->members, *touching = &batch->colours->touching;
    lanes *reached = batch->reached, finishing = ~batch->finished[colour];
    const uint32_t low = batch->low, *first = members->items + members->first[colour];
    const uint32_t *region = first;
    do {
        finishing &=
            (reached[region[0]] & reached[region[1]]) & (reached[region[2]] & reached[region[3]]);
        region += 4;
        if (!any_lane(finishing)) {
            batch->work += (uint64_t)(region - first) / 2;
            return false;
        }
    } while (*region >= low);
    batch->work += (uint64_t)(region - first) / 2;
    batch->finished[colour] |= finishing;
    first = touching->items + touching->first[colour];
    for (region = first; *region >= low; region += 4) {
        for (size_t i = 0; i < 4; i++) {
            reached[region[i]] |= finishing;
        }
    }
    batch->work += (uint64_t)(region - first) / 2;
    batch->high = *first >= batch->high ? *first + 1 : batch->high;
    return true;
}

/* One finishing move can allow another, so this goes round the colours until a whole round is
 * quiet. Colours are in the order of their last regions, which ends a round early. */
static void finish_colours(state_batch *batch) {
    const region_lists *members = &batch->colours->members;
    uint32_t colours = batch->graph->colours;
    for (bool again = true; again;) {
        again = false;
        raise_low(batch);
        for (uint32_t colour = 0;
             colour < colours && members->items[members->first[colour]] < batch->high; colour++) {
            again |= finish_colour(batch, colour);
        }
    }
}

void gb_batch_play(state_batch *batch, const lanes *playing) {
    const region_graph *graph = batch->graph;
    lanes *reached = batch->reached, *flooded = batch->spare;
    for (size_t region = 0; region < graph->regions; region++) {
        flooded[region] = reached[region] & playing[graph->colour[region]];
    }
    batch->high = horizon(batch);
    spread(graph->neighbours, reached, reached, flooded, batch->low, batch->high);
    batch->work += graph->regions;
    /* From here on `spare` agrees with `reached` outside the range, as a wildcard swaps them. */
    memset(batch->spare, 0xff, batch->low * sizeof(lanes));
    lower_high(batch);
    finish_colours(batch);
}

void gb_batch_play_along(state_batch *batch, region_lists neighbours, lanes *after) {
    batch->high = horizon(batch);
    spread(neighbours, after, batch->reached, batch->reached, batch->low, batch->high);
    batch->work += batch->high - batch->low + 8;
    batch->reached = after;
    lower_high(batch);
    finish_colours(batch);
}

void gb_batch_play_wildcard(state_batch *batch) {
    lanes *after = batch->spare;
    batch->spare = batch->reached;
    gb_batch_play_along(batch, batch->graph->neighbours, after);
}
