/* How a problem's grids look, in a terminal, a picture or a page. */
#pragma once

#include "solvers/base/text.h"

#include <gridbench.h>

typedef struct cell_look {
    char label[16]; /* UTF-8 */
    uint32_t rgb;
} cell_look;

typedef struct draw_style draw_style;
struct draw_style {
    /* Takes any byte: a cell of the input, of the answer or of a wrong answer. */
    cell_look (*look)(const draw_style *style, const gb_grid *input, unsigned char cell);
    bool answer_is_grid; /* the answer is rows * cols cells; otherwise it is shown as text */
    /* For an answer that is a list of moves, plays one on `board`. Null for any other. */
    void (*play)(gb_grid *board, unsigned char move);
};

extern const draw_style lava_style, flowers_style, floodit_style;
