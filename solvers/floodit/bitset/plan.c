#include "solvers/floodit/bitset/plan.h"

#define UNSEEN UINT32_MAX
#define FRACTION_BITS 16
#define BASE_WEIGHT 256
#define JITTER 32

static uint32_t queue_border(game_plan *plan, const board_game *game) {
    uint32_t end = 0;
    for (uint32_t colour = 0; colour < game->graph->colours; colour++) {
        for (uint32_t region = game->border[colour]; region != NO_REGION;
             region = game->next_in_border[region]) {
            plan->queue[end++] = region;
        }
    }
    return end;
}

/* Returns the length of the queue. */
static uint32_t measure_distances(game_plan *plan, board_job *job, const board_game *game) {
    uint32_t *distance = plan->distance, *queue = plan->queue, end = queue_border(plan, game);
    for (uint32_t region = 0, regions = game->graph->regions; region < regions; region++) {
        distance[region] = game->is_reached[region] ? 0 : UNSEEN;
    }
    for (uint32_t next = 0; next < end && job_goes_on_at(job, next); next++) {
        uint32_t beyond = distance[queue[next]] + 1;
        FOR_EACH_IN_LIST(neighbour, game->graph->neighbours, queue[next]) {
            uint32_t known = distance[*neighbour];
            queue[end] = *neighbour;
            end += known == UNSEEN;
            distance[*neighbour] = known < beyond ? known : beyond;
        }
    }
    return end;
}

static uint32_t find_deepest(const game_plan *plan, const region_graph *graph, uint32_t region) {
    uint32_t deepest = plan->distance[region];
    FOR_EACH_IN_LIST(neighbour, graph->neighbours, region) {
        bool leads_on = plan->distance[*neighbour] > plan->distance[region];
        deepest = (uint32_t)max_size(deepest, leads_on * plan->deepest[*neighbour]);
    }
    return deepest;
}

/* Weight grows along a path as well, so that a thrust once begun is carried on: a thin arm to a
 * far corner lengthens the border, and every later move gains by that. */
uint32_t gb_plan_make(game_plan *plan, board_job *job, const board_game *game, uint32_t focus) {
    uint32_t next = measure_distances(plan, job, game);
    uint32_t farthest = plan->distance[plan->queue[next - 1]];
    if (!gb_job_spend(job, game->graph->regions + 12 * (uint64_t)next)) {
        return 0;
    }
    while (plan->distance[plan->queue[--next]] > 0 && job_goes_on_at(job, next)) {
        uint32_t region = plan->queue[next];
        plan->deepest[region] = find_deepest(plan, game->graph, region);
        uint64_t urgency = ((uint64_t)plan->deepest[region] << FRACTION_BITS) / farthest;
        for (uint32_t i = 0; i < focus; i++) {
            urgency = urgency * urgency >> FRACTION_BITS;
        }
        uint64_t lead = min_size(plan->distance[region], UINT8_MAX);
        plan->weight[region] =
            (uint32_t)(urgency * lead * lead) + BASE_WEIGHT + job_random_below(job, JITTER);
    }
    return farthest;
}
