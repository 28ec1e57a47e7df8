#include "solvers/base/grid.h"
#include "solvers/base/scratch.h"
#include "solvers/lava/problem.h"

#include <string.h>

typedef struct position {
    uint16_t row, col;
} position;

typedef struct flow {
    const gb_grid *map;
    unsigned char *out;
    position *pending; /* taken cells whose neighbours are still to be tried */
    size_t pending_count;
} flow;

/* A step off the top or the left wraps round to a huge number, so it is off the map too. */
static inline void try_to_take(flow *flow, size_t row, size_t col) {
    if (row >= flow->map->rows || col >= flow->map->cols) {
        return;
    }
    unsigned char *cell = &flow->out[row * flow->map->cols + col];
    if (*cell != '*' && *cell - '0' <= flow->map->numbers[0]) {
        *cell = '*';
        flow->pending[flow->pending_count++] = (position){(uint16_t)row, (uint16_t)col};
    }
}

gb_status gb_lava_reference(const gb_grid *input, const gb_options *options, gb_answer *answer) {
    size_t area = gb_grid_area(input);
    if (area == 0) {
        return GB_OK;
    }
    flow flow = {input, answer->bytes, gb_scratch_take(options->scratch, area * sizeof(position)),
                 0};
    if (!flow.pending) {
        return GB_OUT_OF_MEMORY;
    }
    memcpy(flow.out, input->cells, area);
    try_to_take(&flow, 0, 0);
    while (flow.pending_count > 0) {
        position taken = flow.pending[--flow.pending_count];
        size_t row = taken.row;
        size_t col = taken.col;
        try_to_take(&flow, row - 1, col);
        try_to_take(&flow, row + 1, col);
        try_to_take(&flow, row, col - 1);
        try_to_take(&flow, row, col + 1);
        answer->work++;
    }
    gb_scratch_return(options->scratch, flow.pending);
    return GB_OK;
}
