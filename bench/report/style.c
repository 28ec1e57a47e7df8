#include "bench/report/style.h"

#include "solvers/base/grid.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

enum { STRANGE_RGB = 0xd9c2f0, MIDDLE_DOT = 0xb7 };

uint32_t palette_colour(unsigned index) {
    static const uint32_t first[] = {0x3f7cc4, 0xf2c94c, 0xd9534f, 0x5cb377, 0x8e63b8, 0xf29544,
                                     0x8fd8e0, 0xf4b0cb, 0x7a5642, 0x263859, 0xc5d86d, 0xb8bcc2};
    /* Unlike steps and periods keep neighbouring indices apart, and all 256 distinct. */
    uint32_t red = 48 + index * 119 % 192, green = 48 + index * 73 % 191;
    uint32_t blue = 48 + index * 43 % 189;
    return index < GB_COUNT(first) ? first[index] : red << 16 | green << 8 | blue;
}

cell_look byte_look(unsigned char cell, uint32_t rgb) {
    cell_look look = {"·", rgb};
    if (g_ascii_isgraph(cell)) {
        snprintf(look.label, sizeof look.label, "%c", cell);
    } else if (cell != ' ' && cell != MIDDLE_DOT) {
        snprintf(look.label, sizeof look.label, "x%02x", cell);
    }
    return look;
}

/* Ground that lava could cross is light, and ground that stops it is dark. */
static cell_look lava_look(const draw_style *style, const gb_grid *input, unsigned char cell) {
    (void)style;
    if (!g_ascii_isdigit(cell)) {
        return byte_look(cell, cell == '*' ? 0xf58231 : STRANGE_RGB);
    }
    int height = cell - '0';
    uint32_t shade = (uint32_t)height * 0x030303;
    return byte_look(cell, (height <= input->numbers[0] ? 0xfaf3e3 : 0x5f6b7a) - shade);
}

static cell_look flowers_look(const draw_style *style, const gb_grid *input, unsigned char cell) {
    (void)style, (void)input;
    static const uint32_t counts[] = {0xdcefd0, 0xc2e3b3, 0xa3d49a, 0x82c286,
                                      0x5fae74, 0x37855a, 0x24704e, 0x145a42};
    if (cell >= '1' && cell <= '8') {
        return byte_look(cell, counts[cell - '1']);
    }
    if (cell == ' ' || cell == '.' || cell == MIDDLE_DOT) {
        return byte_look(' ', 0xf3f5ec);
    }
    return byte_look(cell, cell == '*' ? 0x9c4f96 : STRANGE_RGB);
}

static cell_look floodit_look(const draw_style *style, const gb_grid *input, unsigned char cell) {
    (void)style, (void)input;
    cell_look look = {.rgb = palette_colour(cell)};
    snprintf(look.label, sizeof look.label, "%d", cell);
    return look;
}

/* The cells that touch the flooded region, in one linked stack a colour. */
typedef struct shore {
    const gb_grid *board;
    uint32_t top[256];
    uint32_t *below; /* a cell's index plus one; END_OF_STACK; or 0 until the cell is reached */
} shore;

#define END_OF_STACK UINT32_MAX

static void reach(shore *shore, size_t cell) {
    if (shore->below[cell] == 0) {
        uint32_t *top = &shore->top[shore->board->cells[cell]];
        shore->below[cell] = *top;
        *top = (uint32_t)cell + 1;
    }
}

static void flood(shore *shore, unsigned char colour, uint32_t move, uint32_t *joined_after) {
    size_t cols = shore->board->cols, area = gb_grid_area(shore->board);
    while (shore->top[colour] != END_OF_STACK) {
        size_t cell = shore->top[colour] - 1;
        shore->top[colour] = shore->below[cell];
        joined_after[cell] = move;
        reach(shore, cell % cols > 0 ? cell - 1 : cell);
        reach(shore, cell % cols + 1 < cols ? cell + 1 : cell);
        reach(shore, cell >= cols ? cell - cols : cell);
        reach(shore, cell + cols < area ? cell + cols : cell);
    }
}

/* Each cell is visited once, however many moves there are. */
static void floodit_replay(const gb_grid *input, gb_span moves, uint32_t *joined_after) {
    size_t area = gb_grid_area(input);
    if (area == 0) {
        return;
    }
    g_autofree uint32_t *below = g_new0(uint32_t, area);
    shore shore = {.board = input, .below = below};
    memset(shore.top, 0xff, sizeof shore.top);
    memset(joined_after, 0xff, area * sizeof *joined_after);
    reach(&shore, 0);
    flood(&shore, input->cells[0], 0, joined_after);
    for (uint32_t i = 0; i < moves.length; i++) {
        flood(&shore, (unsigned char)moves.bytes[i], i + 1, joined_after);
    }
}

const draw_style lava_style = {.look = lava_look, .answer_is_grid = true};
const draw_style flowers_style = {.look = flowers_look, .answer_is_grid = true};
const draw_style floodit_style = {.look = floodit_look, .replay = floodit_replay};
