/* Breadth-first search over whole boards. From each it plays every other colour on the board, so
 * the first board of one colour that it meets is one of the nearest. */
#include "solvers/base/grid.h"
#include "solvers/floodit/meter.h"
#include "solvers/floodit/problem.h"

#include <stdlib.h>
#include <string.h>

/* Looking a board up takes about as long as visiting this many cells. */
enum { LOOKUP_WORK = 32 };

typedef struct node {
    uint32_t parent, depth;
    uint32_t next_in_bucket; /* an index plus one, or 0 */
} node;

/* Every board met so far, in order, which makes it the queue too. */
typedef struct search {
    size_t cols, area;
    unsigned char *boards;
    node *nodes;
    uint32_t *buckets; /* the hash table: as many as `capacity`, a power of two */
    size_t count, capacity;
    uint32_t *pending; /* for recolour */
    gb_meter meter;
} search;

static unsigned char *board_at(const search *search, size_t index) {
    return search->boards + index * search->area;
}

static uint32_t *bucket_of(const search *search, size_t index) {
    const unsigned char *board = board_at(search, index);
    uint64_t hash = 0;
    for (size_t cell = 0; cell < search->area; cell++) {
        hash = hash * 257 + board[cell];
    }
    return &search->buckets[(hash * 0x9E3779B97F4A7C15U >> 32) & (search->capacity - 1)];
}

/* Enters a board in the table, unless an equal one is there. */
static bool enter_if_new(search *search, size_t index) {
    uint32_t *bucket = bucket_of(search, index);
    for (size_t other = *bucket; other > 0; other = search->nodes[other - 1].next_in_bucket) {
        if (memcmp(board_at(search, other - 1), board_at(search, index), search->area) == 0) {
            return false;
        }
    }
    search->nodes[index].next_in_bucket = *bucket;
    *bucket = (uint32_t)index + 1;
    return true;
}

static bool make_room(search *search) {
    if (search->count < search->capacity) {
        return true;
    }
    size_t capacity = search->capacity > 0 ? 2 * search->capacity : 4;
    size_t bytes = capacity * (search->area + sizeof(node) + sizeof(uint32_t));
    if (capacity > INT32_MAX || !gb_meter_allows(&search->meter, bytes)) {
        return false;
    }
    unsigned char *boards = realloc(search->boards, capacity * search->area);
    search->boards = boards ? boards : search->boards;
    node *nodes = realloc(search->nodes, capacity * sizeof(node));
    search->nodes = nodes ? nodes : search->nodes;
    free(search->buckets);
    search->buckets = calloc(capacity, sizeof(uint32_t));
    if (!boards || !nodes || !search->buckets) {
        return false;
    }
    search->capacity = capacity;
    for (size_t index = 0; index < search->count; index++) {
        enter_if_new(search, index);
    }
    return true;
}

/* One move: the top-left cell, and all of its colour that are joined to it, become `colour`. */
static void recolour(const search *search, unsigned char *board, unsigned char colour) {
    unsigned char old = board[0];
    size_t count = 0;
    board[0] = colour;
    search->pending[count++] = 0;
    while (count > 0) {
        uint32_t cell = search->pending[--count];
        uint32_t cols = (uint32_t)search->cols;
        const uint32_t sides[] = {cell - cols, cell + cols, cell % cols > 0 ? cell - 1 : cell,
                                  cell % cols + 1 < cols ? cell + 1 : cell};
        for (size_t i = 0; i < GB_COUNT(sides); i++) {
            if (sides[i] < search->area && board[sides[i]] == old) {
                board[sides[i]] = colour;
                search->pending[count++] = sides[i];
            }
        }
    }
}

static bool is_one_colour(const search *search, size_t index) {
    const unsigned char *board = board_at(search, index);
    return memcmp(board, board + 1, search->area - 1) == 0;
}

static gb_status add_move(search *search, size_t parent, unsigned char colour) {
    if (!make_room(search)) {
        return GB_OUT_OF_MEMORY;
    }
    unsigned char *board = board_at(search, search->count);
    memcpy(board, board_at(search, parent), search->area);
    recolour(search, board, colour);
    search->nodes[search->count] = (node){(uint32_t)parent, search->nodes[parent].depth + 1, 0};
    search->count += enter_if_new(search, search->count);
    return gb_meter_charge(&search->meter, search->area + LOOKUP_WORK);
}

static bool is_solved(const search *search) {
    return is_one_colour(search, search->count - 1);
}

static gb_status add_every_move(search *search, size_t parent) {
    bool played[GB_FLOODIT_MAX_COLOURS] = {false};
    played[board_at(search, parent)[0]] = true;
    for (size_t cell = 1; cell < search->area; cell++) {
        unsigned char colour = board_at(search, parent)[cell];
        if (!played[colour]) {
            played[colour] = true;
            gb_status status = add_move(search, parent, colour);
            if (status != GB_OK || is_solved(search)) {
                return status;
            }
        }
    }
    return GB_OK;
}

static gb_status find_moves(search *search, const gb_grid *input, gb_answer *answer) {
    memcpy(search->boards, input->cells, search->area);
    search->nodes[0] = (node){0};
    search->count = enter_if_new(search, 0);
    for (size_t parent = 0; !is_solved(search); parent++) {
        answer->lower_bound = search->nodes[parent].depth + 1;
        gb_status status = add_every_move(search, parent);
        if (status != GB_OK) {
            return status;
        }
    }
    /* The move that made a board is the colour of its top-left cell. */
    answer->length = answer->lower_bound;
    for (size_t index = search->count - 1; index > 0; index = search->nodes[index].parent) {
        answer->bytes[search->nodes[index].depth - 1] = board_at(search, index)[0];
    }
    return GB_OK;
}

gb_status gb_floodit_reference(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    search search = {
        .cols = input->cols, .area = gb_grid_area(input), .meter = gb_meter_start(options, answer)};
    if (search.area == 0) {
        return GB_OK;
    }
    search.pending = malloc(search.area * sizeof(uint32_t));
    gb_status status = search.pending && make_room(&search) ? find_moves(&search, input, answer)
                                                            : GB_OUT_OF_MEMORY;
    free(search.pending);
    free(search.boards);
    free(search.nodes);
    free(search.buckets);
    return status;
}
