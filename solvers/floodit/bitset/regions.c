#include "solvers/floodit/bitset/regions.h"

#include "solvers/floodit/bitset/job.h"

#include <stdlib.h>

/* A cell's label is its region, or until it has one, UNCLAIMED plus its colour. */
#define UNCLAIMED 0x80000000u
#define OUTSIDE UINT32_MAX

typedef struct labelling {
    uint32_t *label;     /* the board, with a frame of OUTSIDE */
    uint32_t *queue;     /* the labelled cells, region by region */
    uint32_t *listed_by; /* for each region, the last one to list it as a neighbour */
    uint32_t queued;
    uint32_t steps[4]; /* from a cell to its neighbours, modulo 2^32 */
} labelling;

static void frame_board(labelling *cells, const gb_grid *board) {
    uint32_t *label = cells->label;
    for (size_t col = 0; col <= board->cols; col++) {
        *label++ = OUTSIDE;
    }
    for (size_t row = 0; row < board->rows; row++) {
        for (size_t col = 0; col < board->cols; col++) {
            *label++ = UNCLAIMED + board->cells[row * board->cols + col];
        }
        *label++ = OUTSIDE;
    }
    for (size_t col = 0; col <= board->cols; col++) {
        *label++ = OUTSIDE;
    }
}

static void claim_region(region_graph *graph, labelling *cells, uint32_t seed) {
    uint32_t region = graph->regions++, unclaimed = cells->label[seed];
    uint32_t next = cells->queued, end = next;
    graph->colour[region] = (uint8_t)unclaimed;
    cells->listed_by[region] = region;
    cells->label[seed] = region;
    cells->queue[end++] = seed;
    for (; next < end; next++) {
        for (int side = 0; side < 4; side++) {
            uint32_t cell = cells->queue[next] + cells->steps[side];
            if (cells->label[cell] == unclaimed) {
                cells->label[cell] = region;
                cells->queue[end++] = cell;
            }
        }
    }
    cells->queued = end;
}

/* Lists the regions around a cell from `out` on, claiming any new ones. Returns the list's end. */
static uint32_t *list_around(region_graph *graph, labelling *cells, uint32_t cell, uint32_t *out) {
    uint32_t region = cells->label[cell];
    for (int side = 0; side < 4; side++) {
        uint32_t beside = cell + cells->steps[side];
        if (cells->label[beside] == OUTSIDE) {
            continue;
        }
        if (cells->label[beside] >= UNCLAIMED) {
            claim_region(graph, cells, beside);
        }
        uint32_t neighbour = cells->label[beside];
        *out = neighbour;
        out += cells->listed_by[neighbour] != region;
        cells->listed_by[neighbour] = region;
    }
    return out;
}

/* Breadth-first: a region is numbered when it is first seen from an earlier one. */
static void link_regions(board_job *job, labelling *cells) {
    region_graph *graph = &job->graph;
    uint32_t *items = graph->neighbours.items, *end = items, next = 0;
    graph->neighbours.first[0] = 0;
    for (uint32_t region = 0; region < graph->regions; region++) {
        cells->listed_by[region] = region;
        while (next < cells->queued && cells->label[cells->queue[next]] == region) {
            if (!job_goes_on_at(job, next)) {
                return;
            }
            end = list_around(graph, cells, cells->queue[next++], end);
        }
        end[0] = end[1] = end[2] = region;
        end += (size_t)(items - end) % 4;
        graph->neighbours.first[region + 1] = (uint32_t)(end - items);
        graph->horizon[region] = graph->regions;
    }
}

static void renumber_colours(region_graph *graph) {
    uint32_t size[MAX_COLOURS] = {0}, seen[MAX_COLOURS] = {0};
    uint8_t number[MAX_COLOURS] = {0};
    for (uint32_t region = 1; region < graph->regions; region++) {
        size[graph->colour[region]]++;
    }
    for (uint32_t region = 1; region < graph->regions; region++) {
        uint8_t name = graph->colour[region];
        if (++seen[name] == size[name]) {
            number[name] = (uint8_t)graph->colours;
            graph->board_colour[graph->colours] = name;
            graph->colour_size[graph->colours++] = size[name];
        }
    }
    for (uint32_t region = 0; region < graph->regions; region++) {
        graph->colour[region] = number[graph->colour[region]];
    }
}

bool gb_regions_build(board_job *job, const gb_grid *board) {
    region_graph *graph = &job->graph;
    size_t area = board->rows * board->cols, framed = (board->rows + 2) * (board->cols + 1);
    uint32_t stride = (uint32_t)board->cols + 1;
    /* A region of k cells has at most 2k + 2 neighbours, so at most 4k with the padding. */
    *graph = (region_graph){.neighbours = {malloc((area + 1) * sizeof(uint32_t)),
                                           malloc((area + 1) * 4 * sizeof(uint32_t))},
                            .horizon = malloc(area * sizeof(uint32_t)),
                            .colour = malloc(area)};
    uint32_t *memory = malloc((framed + 2 * area) * sizeof(uint32_t));
    bool allocated = memory && graph->neighbours.first && graph->neighbours.items &&
                     graph->horizon && graph->colour;
    if (gb_job_allocated(job, allocated)) {
        labelling cells = {.label = memory,
                           .queue = memory + framed,
                           .listed_by = memory + framed + area,
                           .steps = {1, stride, UINT32_MAX, -stride}};
        frame_board(&cells, board);
        claim_region(graph, &cells, stride);
        link_regions(job, &cells);
    }
    free(memory);
    if (job->status == GB_OK) {
        renumber_colours(graph);
        graph->words = (graph->regions + 63) / 64;
    }
    return job->status == GB_OK;
}

void gb_regions_free(region_graph *graph) {
    free(graph->neighbours.first);
    free(graph->neighbours.items);
    free(graph->horizon);
    free(graph->colour);
}
