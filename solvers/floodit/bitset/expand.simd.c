#include "solvers/floodit/bitset/expand.h"

#include "solvers/floodit/bitset/batch.h"

#include <string.h>

/* Moves wait here until there is one for every lane. */
typedef struct move_queue {
    const expansion *work;
    state_batch batch;
    lanes *tiles, *playing, *useful;
    const uint64_t *parents[LANES];
    state_note notes[LANES];
    size_t count, out;
} move_queue;

static void keep_children(move_queue *queue, lanes hopeful, lanes *scores) {
    state_list *children = queue->work->children;
    uint8_t kept[LANES];
    size_t count = list_lanes(hopeful & first_lanes(queue->count), kept), words = children->words;
    uint64_t *child = state_at(children, queue->out);
    state_note *note = note_at(children, queue->out);
    for (size_t i = 0; i < count; i++) {
        for (size_t word = 0; word < words; word++) {
            *child++ = *word_of_lane(queue->tiles + 64 * word, kept[i]);
        }
        note[i] = queue->notes[kept[i]];
        if (scores) {
            note[i].score = (uint32_t)min_size(*word_of_lane(scores, kept[i]), UINT32_MAX);
        }
    }
    queue->out += count;
}

static void play_queued_moves(move_queue *queue) {
    const expansion *work = queue->work;
    state_batch *batch = &queue->batch;
    if (queue->count > 0 && work->job->status == GB_OK) {
        lanes hopeful = ALL_LANES, score_tile[64], *scores = work->scored ? score_tile : NULL;
        fill_spare_lanes(queue->parents, queue->count);
        gb_batch_load(batch, queue->parents);
        gb_batch_play(batch, queue->playing);
        gb_batch_store(batch, queue->tiles);
        if (scores || work->job->rules & GB_RULE_RELAXED_BOUND) {
            gb_batch_relax(batch, work->moves_left, &hopeful, scores);
        }
        keep_children(queue, hopeful, scores);
        batch_report_work(batch);
    }
    memset(queue->playing, 0, batch->graph->colours * sizeof(lanes));
    queue->count = 0;
}

static void queue_moves(move_queue *queue, size_t first_parent, uint32_t colour, lanes chosen) {
    uint8_t lane[LANES];
    size_t count = list_lanes(chosen, lane);
    const state_list parents = *queue->work->parents;
    for (size_t done = 0; done < count;) {
        size_t begin = queue->count, end = min_size(LANES, begin + count - done);
        for (size_t slot = begin; slot < end; slot++) {
            size_t parent = first_parent + lane[done++];
            queue->parents[slot] = state_at(&parents, parent);
            queue->notes[slot] = (state_note){parent % MAX_STATES_IN_LIST, (uint8_t)colour, 0};
        }
        queue->playing[colour] |= first_lanes(end) & ~first_lanes(begin);
        queue->count = end;
        if (end == LANES) {
            play_queued_moves(queue);
        }
    }
}

/* A move that reaches nothing leaves the state as it was, so no minimal answer has one. */
static void expand_batch(move_queue *queue, size_t first, size_t count) {
    const uint64_t *parents[LANES];
    for (size_t lane = 0; lane < count; lane++) {
        parents[lane] = state_at(queue->work->parents, first + lane);
    }
    fill_spare_lanes(parents, count);
    gb_batch_load(&queue->batch, parents);
    gb_batch_find_moves(&queue->batch, queue->useful);
    bool skip_idle = queue->work->job->rules & GB_RULE_IDLE_MOVES;
    for (uint32_t colour = 0; colour < queue->batch.graph->colours; colour++) {
        lanes chosen = skip_idle ? queue->useful[colour] : ALL_LANES;
        queue_moves(queue, first, colour, chosen & first_lanes(count));
    }
}

size_t GB_AT_LEVEL(gb_expand)(const expansion *work, size_t begin, size_t end, size_t out,
                              void *workspace) {
    const region_graph *graph = &work->job->graph;
    size_t sliced = 64 * (size_t)graph->words;
    lanes *memory = workspace;
    move_queue queue = {.work = work,
                        .batch = {work->job, graph, work->colours, memory, memory + sliced,
                                  memory + 3 * sliced, 0, 0, 0},
                        .tiles = memory + 2 * sliced,
                        .playing = memory + 3 * sliced + graph->colours,
                        .useful = memory + 3 * sliced + 2 * (size_t)graph->colours,
                        .out = out};
    memset(queue.playing, 0, graph->colours * sizeof(lanes));
    memset(queue.batch.spare + graph->regions, 0xff, (sliced - graph->regions) * sizeof(lanes));
    for (size_t first = begin; first < end && work->job->status == GB_OK; first += LANES) {
        expand_batch(&queue, first, min_size(LANES, end - first));
    }
    play_queued_moves(&queue);
    return queue.out - out;
}
