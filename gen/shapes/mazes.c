/* Mazes join junctions, the cells whose row and column are both even, through the cells between. */
#include "gen/shapes/shapes.h"

enum { DIRECTIONS = 4, LOOP_ODDS = 8 };

typedef struct junction {
    uint16_t row, col;
} junction;

static const int row_steps[DIRECTIONS] = {0, 1, 0, -1};
static const int col_steps[DIRECTIONS] = {1, 0, -1, 0};

/* Lists the directions in which the next junction is still a wall. */
static size_t list_ways(const gen_canvas *canvas, junction from, unsigned char ways[DIRECTIONS]) {
    size_t count = 0;
    for (int way = 0; way < DIRECTIONS; way++) {
        size_t row = from.row + (size_t)row_steps[way] * 2;
        size_t col = from.col + (size_t)col_steps[way] * 2;
        if (row < canvas->rows && col < canvas->cols) {
            ways[count] = (unsigned char)way;
            count += *gen_cell(canvas, row, col) == GEN_WALL;
        }
    }
    return count;
}

static junction dig(const gen_canvas *canvas, junction from, int way) {
    for (int step = 0; step < 2; step++) {
        from.row = (uint16_t)(from.row + row_steps[way]);
        from.col = (uint16_t)(from.col + col_steps[way]);
        *gen_cell(canvas, from.row, from.col) = GEN_OPEN;
    }
    return from;
}

/* Digs on from the newest junction that can still be left, or from any such junction. */
static void grow_tree(gen_canvas *canvas, bool from_newest) {
    gen_fill(canvas, GEN_WALL);
    gen_canvas maze = *canvas; /* a copy, which writing cells cannot change */
    junction *active = maze.spare;
    active[0] = (junction){0, 0};
    maze.cells[0] = GEN_OPEN;
    for (size_t count = 1; count > 0;) {
        size_t chosen = from_newest ? count - 1 : gen_below(&maze.random, count);
        unsigned char ways[DIRECTIONS];
        size_t way_count = list_ways(&maze, active[chosen], ways);
        if (way_count == 0) {
            active[chosen] = active[--count];
        } else {
            active[count++] = dig(&maze, active[chosen], ways[gen_below(&maze.random, way_count)]);
        }
    }
    canvas->random = maze.random;
}

void gen_depth_first_maze(gen_canvas *canvas) {
    grow_tree(canvas, true);
}

void gen_prim_maze(gen_canvas *canvas) {
    grow_tree(canvas, false);
}

void gen_braided_maze(gen_canvas *canvas) {
    grow_tree(canvas, true);
    for (size_t row = 0; row < canvas->rows; row++) {
        for (size_t col = 1 - row % 2; col < canvas->cols; col += 2) {
            bool keeps = gen_below(&canvas->random, LOOP_ODDS) != 0;
            *gen_cell(canvas, row, col) &= keeps;
        }
    }
}

/* The top row is open. Every other is cut into runs, each with one way up. */
void gen_sidewinder_maze(gen_canvas *canvas) {
    gen_open_row(canvas);
    for (size_t row = 2; row < canvas->rows; row += 2) {
        for (size_t first = 0; first < canvas->cols;) {
            size_t extra = (size_t)__builtin_ctzll(gen_next(&canvas->random) | 1U << 16);
            size_t last = gen_min(first + 2 * extra, canvas->cols - 1);
            memset(gen_cell(canvas, row, first), GEN_OPEN, last - first + 1);
            size_t way_up = 2 * gen_between(&canvas->random, first / 2, last / 2);
            *gen_cell(canvas, row - 1, way_up) = GEN_OPEN;
            first = last + 2;
        }
    }
}

/* Builds the walls below a room and to its right, with a door in each. */
static void wall_room(gen_canvas *canvas, size_t top, size_t left, size_t side) {
    size_t bottom = gen_min(top + side, canvas->rows);
    size_t right = gen_min(left + side, canvas->cols);
    if (bottom < canvas->rows) {
        memset(gen_cell(canvas, bottom, left), GEN_WALL, gen_min(side + 1, canvas->cols - left));
        *gen_cell(canvas, bottom, gen_between(&canvas->random, left, right - 1)) = GEN_OPEN;
    }
    if (right < canvas->cols) {
        size_t door = gen_between(&canvas->random, top, bottom - 1);
        for (size_t row = top; row < bottom; row++) {
            *gen_cell(canvas, row, right) = row == door ? GEN_OPEN : GEN_WALL;
        }
    }
}

void gen_rooms(gen_canvas *canvas) {
    size_t longer_side = gen_max(canvas->rows, canvas->cols);
    size_t side = gen_min((size_t)canvas->setting, gen_max(2, longer_side / 3));
    gen_fill(canvas, GEN_OPEN);
    for (size_t top = 0; top < canvas->rows; top += side + 1) {
        for (size_t left = 0; left < canvas->cols; left += side + 1) {
            wall_room(canvas, top, left, side);
        }
    }
}
