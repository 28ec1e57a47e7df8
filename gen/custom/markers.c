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

/* Two markers take the ends of the longest way from the top-left, or opposite corners; one takes
 * that way's far end, or the top-left. A timed family always has the way, so its cases are alike.
 */
static gb_status spread_first_two(gen_canvas *mask, size_t count, size_t places[]) {
    enum { FARTHEST, CORNERS, CHOICES = 4 };
    bool timed = mask->recipe->family->timed && gen_area(mask) > SMALL_AREA;
    uint64_t choice = timed ? FARTHEST : gen_below(&mask->random, CHOICES);
    size_t last = count > 1;
    if (choice == FARTHEST) {
        places[0] = 0;
        places[last] = farthest_from(mask, 0);
    } else if (choice == CORNERS) {
        places[last] = gen_area(mask) - 1;
        places[0] = 0;
    }
    return places[last] == SIZE_MAX ? GB_OUT_OF_MEMORY : GB_OK;
}

static bool is_taken(const size_t places[], size_t index) {
    for (size_t i = 0; i < index; i++) {
        if (places[i] == places[index]) {
            return true;
        }
    }
    return false;
}

gb_status gen_choose_places(gen_canvas *mask, size_t count, size_t places[]) {
    for (size_t i = 0; i < count; i++) {
        places[i] = random_place(mask);
    }
    if (count > 0 && spread_first_two(mask, count, places) != GB_OK) {
        return GB_OUT_OF_MEMORY;
    }
    for (size_t i = 1; i < count; i++) {
        while (is_taken(places, i)) {
            places[i] = (places[i] + 1) % gen_area(mask);
        }
    }
    return GB_OK;
}
