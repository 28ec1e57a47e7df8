/* How a problem's grids look, in a terminal, a picture or a page. */
#pragma once

#include "solvers/base/text.h"

#include <gridbench.h>

typedef struct cell_look {
    char label[16]; /* UTF-8 */
    uint32_t rgb;
} cell_look;

#define NEVER_JOINED UINT32_MAX

typedef struct draw_style draw_style;
struct draw_style {
    /* Takes any byte: a cell of the input, of the answer or of a wrong answer. */
    cell_look (*look)(const draw_style *style, const gb_grid *input, unsigned char cell);
    bool answer_is_grid; /* the answer is rows * cols cells; otherwise it is shown as text */
    /* For an answer that is a list of moves, sets for each cell how many are played before it
     * follows the colour of the moves, or NEVER_JOINED. Null for any other answer. */
    void (*replay)(const gb_grid *input, gb_span moves, uint32_t *joined_after);
};

extern const draw_style lava_style, flowers_style, floodit_style;

/* Colours that are easy to tell apart, the more so the lower their index. */
uint32_t palette_colour(unsigned index);

/* A byte as itself, a space as a middle dot, and anything unprintable in hexadecimal. */
cell_look byte_look(unsigned char cell, uint32_t rgb);
