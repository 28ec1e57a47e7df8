#include "solvers/floodit/bitset/groups.h"

#include "solvers/floodit/bitset/batch.h"

#include <string.h>

typedef struct group_search {
    const group_game *game;
    region_lists neighbours[MOST_GROUPS]; /* of each region, in each group */
    lanes won;
} group_search;

/* A sequence so far: the batch after it, its last group, and how many have been tried next. */
typedef struct group_frame {
    state_batch batch;
    uint32_t last_group, tried;
} group_frame;

/* Pads the lists as the graph's own are, so they are no longer than those. Returns their end. */
static uint32_t *list_neighbours(const group_game *game, uint32_t group, region_lists lists) {
    const region_graph *graph = &game->job->graph;
    uint32_t count = lists.first[0] = 0;
    for (uint32_t region = 0; region < graph->regions; region++) {
        FOR_EACH_IN_LIST(neighbour, graph->neighbours, region) {
            lists.items[count] = *neighbour;
            count += (*neighbour != region) & (game->group_of[graph->colour[*neighbour]] == group);
        }
        while (count % 4 != 0 || count == lists.first[region]) {
            lists.items[count++] = region;
        }
        lists.first[region + 1] = count;
    }
    return lists.items + count;
}

/* A batch's colours lie right after its regions, and the next batch right after them. The lanes
 * that have won count all their colours as finished, which spares their finishing moves. */
static void play_group(const group_search *search, state_batch *batch, uint32_t group) {
    const region_graph *graph = batch->graph;
    lanes *after = batch->finished + graph->colours, *finished = after + 64 * (size_t)graph->words;
    memset(after, 0xff, batch->low * sizeof(lanes));
    memset(after + batch->high, 0, (graph->regions - batch->high) * sizeof(lanes));
    for (size_t colour = 0; colour < graph->colours; colour++) {
        finished[colour] = batch->finished[colour] | search->won;
    }
    batch->finished = finished;
    gb_batch_play_along(batch, search->neighbours[group], after);
    batch_report_work(batch);
}

/* Groups are counted on from the last one played, so the likeliest sequence, which takes them in
 * turn, comes first. */
static group_frame play_next(const group_search *search, group_frame frame, size_t choice) {
    frame.last_group = (uint32_t)((frame.last_group + 1 + choice) % search->game->groups);
    frame.tried = 0;
    play_group(search, &frame.batch, frame.last_group);
    return frame;
}

/* Plays the opening, then searches depth-first until every lane has won. */
static void find_winners(group_search *search, state_batch start) {
    const group_game *game = search->game;
    group_frame stack[MOST_PROBED_MOVES + 1] = {{start, 0, 0}};
    search->won = NO_LANES;
    for (size_t move = 0, digits = game->opening; move < game->opening_moves; move++) {
        stack[0] = play_next(search, stack[0], digits % game->groups);
        digits /= game->groups;
    }
    for (size_t height = 1; height > 0 && any_lane(~search->won) && game->job->status == GB_OK;) {
        group_frame *top = &stack[height - 1];
        if (game->opening_moves + height > game->moves) {
            search->won |= batch_winners(&top->batch);
            height--;
        } else if (top->tried == game->groups) {
            height--;
        } else {
            uint32_t choice = top->tried++;
            stack[height++] = play_next(search, *top, choice);
        }
    }
}

static size_t mark_winners(group_search *search, state_choice choice, lanes *spare) {
    board_job *job = search->game->job;
    const uint64_t *sets[LANES];
    for (size_t lane = 0; lane < choice.count; lane++) {
        sets[lane] = state_at(choice.list, choice.places[lane]);
    }
    fill_spare_lanes(sets, choice.count);
    size_t sliced = 64 * (size_t)job->graph.words;
    lanes *reached = spare + sliced;
    state_batch batch = {job, &job->graph, search->game->colours, reached, spare, reached + sliced};
    gb_batch_load(&batch, sets);
    find_winners(search, batch);

    uint8_t winner[LANES];
    size_t count = list_lanes(first_lanes(choice.count) & search->won, winner);
    for (size_t i = 0; i < count; i++) {
        choice.places[winner[i]] |= HAS_WON;
    }
    return count;
}

size_t GB_AT_LEVEL(gb_play_groups)(const group_game *game, state_choice choice, void *workspace) {
    const region_graph *graph = &game->job->graph;
    group_search search = {.game = game};
    uint32_t *first = (uint32_t *)((lanes *)workspace + probe_batch_vectors(graph));
    for (uint32_t group = 0; group < game->groups; group++) {
        search.neighbours[group] = (region_lists){first, first + graph->regions + 1};
        first = list_neighbours(game, group, search.neighbours[group]);
    }
    size_t winners = 0;
    for (size_t done = 0; done < choice.count; done += LANES) {
        state_choice part = {choice.list, choice.places + done,
                             min_size(LANES, choice.count - done)};
        winners += mark_winners(&search, part, workspace);
    }
    return winners;
}
