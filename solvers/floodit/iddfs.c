/* Iterative deepening as the statement asks for it: try every sequence of 0 moves, then of 1, and
 * so on. A move is any colour that touches the flood, since no other floods a cell. */
#include "solvers/base/grid.h"
#include "solvers/base/scratch.h"
#include "solvers/floodit/meter.h"
#include "solvers/floodit/problem.h"

#include <string.h>

enum { NO_COLOUR = GB_FLOODIT_MAX_COLOURS, SIDES = 4 };

/* Cells are indexed in a frame one cell wide, which counts as flooded. */
typedef struct search {
    size_t area, width;
    uint32_t *flood; /* the flooded cells, in the order that they were taken */
    size_t flood_size;
    uint32_t *size_before; /* the stack: the flood's size before each move */
    unsigned char *moves;
    unsigned char *colours;
    bool *flooded;
    gb_meter meter;
} search;

static size_t neighbour(const search *search, size_t cell, size_t side) {
    const size_t neighbours[SIDES] = {cell - search->width, cell - 1, cell + 1,
                                      cell + search->width};
    return neighbours[side];
}

static void take(search *search, size_t cell) {
    search->flooded[cell] = true;
    search->flood[search->flood_size++] = (uint32_t)cell;
}

static void play(search *search, int colour) {
    for (size_t i = 0; i < search->flood_size; i++) {
        for (size_t side = 0; side < SIDES; side++) {
            size_t cell = neighbour(search, search->flood[i], side);
            if (!search->flooded[cell] && search->colours[cell] == colour) {
                take(search, cell);
            }
        }
    }
}

static void take_back(search *search, size_t size) {
    while (search->flood_size > size) {
        search->flooded[search->flood[--search->flood_size]] = false;
    }
}

/* The lowest colour, from `least` up, that touches the flood. */
static int next_colour(const search *search, int least) {
    int lowest = NO_COLOUR;
    for (size_t i = 0; i < search->flood_size; i++) {
        for (size_t side = 0; side < SIDES; side++) {
            size_t cell = neighbour(search, search->flood[i], side);
            int colour = search->flooded[cell] ? NO_COLOUR : search->colours[cell];
            lowest = colour >= least && colour < lowest ? colour : lowest;
        }
    }
    return lowest;
}

/* Tries each sequence of up to `limit` moves, until one floods the board. */
static gb_status search_to_depth(search *search, size_t limit) {
    size_t depth = 0;
    int least = 0;
    gb_status status = GB_OK;
    while (status == GB_OK && search->flood_size < search->area) {
        int colour = depth < limit ? next_colour(search, least) : NO_COLOUR;
        status = gb_meter_charge(&search->meter, search->flood_size);
        if (colour != NO_COLOUR) {
            search->size_before[depth] = (uint32_t)search->flood_size;
            search->moves[depth++] = (unsigned char)colour;
            play(search, colour);
            least = 0;
        } else if (depth > 0) {
            take_back(search, search->size_before[--depth]);
            least = search->moves[depth] + 1;
        } else {
            break;
        }
    }
    return status;
}

static void frame_board(search *search, const gb_grid *board, size_t framed_area) {
    memset(search->flooded, true, framed_area);
    for (size_t row = 0; row < board->rows; row++) {
        size_t first = (row + 1) * search->width + 1;
        memcpy(search->colours + first, board->cells + row * board->cols, board->cols);
        memset(search->flooded + first, false, board->cols);
    }
    take(search, search->width + 1);
    play(search, board->cells[0]);
}

gb_status gb_floodit_iddfs(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    search search = {.area = gb_grid_area(input),
                     .width = input->cols + 2,
                     .moves = answer->bytes,
                     .meter = gb_meter_start(options, answer)};
    if (search.area == 0) {
        return GB_OK;
    }
    size_t framed_area = (input->rows + 2) * search.width;
    size_t bytes = 2 * search.area * sizeof(uint32_t) + 2 * framed_area;
    search.flood =
        gb_meter_allows(&search.meter, bytes) ? gb_scratch_take(options->scratch, bytes) : NULL;
    if (!search.flood) {
        return GB_OUT_OF_MEMORY;
    }
    search.size_before = search.flood + search.area;
    search.colours = (unsigned char *)(search.size_before + search.area);
    search.flooded = (bool *)(search.colours + framed_area);
    frame_board(&search, input, framed_area);

    gb_status status = GB_OK;
    while (status == GB_OK && search.flood_size < search.area) {
        status = search_to_depth(&search, ++answer->lower_bound);
    }
    answer->length = status == GB_OK ? answer->lower_bound : 0;
    gb_scratch_return(options->scratch, search.flood);
    return status;
}
