/* Where the cells that appear exactly once go. */
#include "gen/custom/parts.h"

#include <stdlib.h>

enum { TRIES_FOR_OPEN_CELL = 8, SMALL_AREA = 64, REACHED = 2 };

/* The last cell that a breadth-first search reaches from `start`; SIZE_MAX if memory runs out. */
static size_t farthest_from(const gen_canvas *mask, size_t start) {
    uint32_t area = (uint32_t)gen_area(mask);
    uint32_t cols = (uint32_t)mask->cols;
    uint32_t *queue = malloc(area * sizeof *queue);
    if (!queue) {
        return SIZE_MAX;
    }
    unsigned char *cells = memcpy(mask->spare, mask->cells, area);
    size_t count = 1;
    queue[0] = (uint32_t)start;
    cells[start] = REACHED;
    for (size_t next = 0; next < count; next++) {
        uint32_t at = queue[next];
        uint32_t col = at % cols;
        const uint32_t neighbours[] = {col > 0 ? at - 1 : at, col + 1 < cols ? at + 1 : at,
                                       at >= cols ? at - cols : at,
                                       at + cols < area ? at + cols : at};
        for (size_t i = 0; i < GB_COUNT(neighbours); i++) {
            if (cells[neighbours[i]] == GEN_OPEN) {
                cells[neighbours[i]] = REACHED;
                queue[count++] = neighbours[i];
            }
        }
    }
    size_t farthest = queue[count - 1];
    free(queue);
    return farthest;
}

static size_t random_place(gen_canvas *mask) {
    size_t place = 0;
    for (int attempt = 0; attempt < TRIES_FOR_OPEN_CELL; attempt++) {
        place = gen_below(&mask->random, gen_area(mask));
        if (mask->cells[place] == GEN_OPEN) {
            break;
        }
    }
    return place;
}

/* The first marker goes to the top-left, and the second to the end of the longest way from there
 * or to the opposite corner. A timed family is always the former, so that its cases are alike. */
static gb_status spread_first_two(gen_canvas *mask, size_t count, size_t places[]) {
    enum { FARTHEST, OPPOSITE, CHOICES = 4 };
    bool timed = mask->recipe->family->timed && gen_area(mask) > SMALL_AREA;
    uint64_t choice = timed ? FARTHEST : gen_below(&mask->random, CHOICES);
    if (choice > OPPOSITE) {
        return GB_OK;
    }
    places[0] = 0;
    if (count > 1) {
        places[1] = choice == FARTHEST ? farthest_from(mask, 0) : gen_area(mask) - 1;
    }
    return count > 1 && places[1] == SIZE_MAX ? GB_OUT_OF_MEMORY : GB_OK;
}

/* The seed's bits above the mask's are the places, as digits to the base of the area. */
static void count_out_places(const gen_canvas *mask, size_t count, size_t places[]) {
    size_t area = gen_area(mask);
    uint64_t rank = area < SMALL_AREA ? mask->recipe->seed >> area : 0;
    for (size_t i = 0; i < count; i++, rank /= area) {
        places[i] = rank % area;
    }
}

static bool is_taken(const size_t places[], size_t index) {
    for (size_t i = 0; i < index; i++) {
        if (places[i] == places[index]) {
            return true;
        }
    }
    return false;
}

gb_status gen_choose_places(gen_canvas *mask, bool exhaustive, size_t count, size_t places[]) {
    for (size_t i = 0; i < count; i++) {
        places[i] = random_place(mask);
    }
    if (exhaustive) {
        count_out_places(mask, count, places);
    } else if (count > 0 && spread_first_two(mask, count, places) != GB_OK) {
        return GB_OUT_OF_MEMORY;
    }
    for (size_t i = 1; i < count; i++) {
        while (is_taken(places, i)) {
            places[i] = (places[i] + 1) % gen_area(mask);
        }
    }
    return GB_OK;
}
