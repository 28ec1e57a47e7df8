#include "solvers/floodit/bitset/search.h"

#include "solvers/floodit/bitset/beam.h"
#include "solvers/floodit/bitset/probe.h"
#include "solvers/floodit/bitset/wave.h"

#include <stdlib.h>
#include <string.h>

#define STATES_WORTH_THINNING 8000

static bool make_root(board_search *search) {
    board_game *game = search->game;
    if (!gb_states_reserve(search->job, &search->root, 1)) {
        return false;
    }
    uint64_t *root = state_at(&search->root, 0);
    gb_game_restart(game);
    memset(root, 0, search->root.words * sizeof(uint64_t));
    for (size_t region = 0; region < 64 * search->root.words; region++) {
        if (region >= game->graph->regions || game->is_reached[region]) {
            bitset_add(root, region);
        }
    }
    *note_at(&search->root, 0) = (state_note){0};
    return true;
}

bool gb_search_init(board_search *search, board_job *job, board_game *game) {
    *search = (board_search){.job = job,
                             .game = game,
                             .stack = calloc(job->upper + 1, sizeof(stack_frame)),
                             .path = malloc(job->upper),
                             .root.words = job->graph.words,
                             .children.words = job->graph.words};
    return gb_job_allocated(job, search->stack && search->path &&
                                     gb_colours_build(&search->colours, &job->graph)) &&
           gb_memory_hire_workers(job, &search->workspace) && make_root(search);
}

void gb_search_free(board_search *search) {
    gb_colours_free(&search->colours);
    gb_states_free(search->job, &search->root);
    gb_states_free(search->job, &search->children);
    gb_buffer_free(search->job, &search->workspace);
    gb_buffer_free(search->job, &search->places);
    free(search->stack);
    free(search->path);
}

/* Pops a batch of the top frame's states. A beam never turns back, so it
 * loses the states that are left. */
static void expand_top(board_search *search, size_t depth) {
    stack_frame *top = &search->stack[depth];
    size_t moves_left = search->budget - depth - 1;
    bool is_beam = search->width != FULL_WIDTH;
    size_t quota = gb_memory_make_room(search->job, search->stack, search->frames, moves_left);
    search->overflowed = quota == 0;
    expansion work = {search->job,       &search->colours, &top->states,
                      &search->children, moves_left,       is_beam};
    size_t end = gb_expand_in_waves(work, top->next, max_size(quota, 1));
    search->narrowed |= search->overflowed || (is_beam && end < top->states.count);
    top->next = is_beam ? top->states.count : end;
}

static bool is_won(const uint64_t *set, size_t words) {
    while (words > 0 && set[words - 1] == UINT64_MAX) {
        words--;
    }
    return words == 0;
}

static void offer_path(board_search *search, state_note last, size_t length) {
    for (size_t depth = length; depth-- > 0;) {
        search->path[depth] = last.move;
        last = *note_at(&search->stack[depth].states, last.parent);
    }
    gb_game_restart(search->game);
    for (size_t depth = 0; depth < length; depth++) {
        gb_game_play(search->game, search->path[depth]);
    }
    gb_job_offer(search->job, search->game);
}

/* Offers the job the path to a child that has won, if there is one. */
static bool offer_winner(board_search *search, size_t depth) {
    const state_list *children = &search->children;
    for (size_t child = 0; child < children->count; child++) {
        if (is_won(state_at(children, child), children->words)) {
            offer_path(search, *note_at(children, child), depth + 1);
            return true;
        }
    }
    return false;
}

static void narrow(board_search *search, state_choice *choice, size_t width) {
    search->narrowed |= choice->count > width;
    gb_beam_narrow(choice, width);
}

/* The cheapest filter goes first, so that the dearer ones see fewer states. */
static void prune(board_search *search, stack_frame *frame, state_choice *choice, uint32_t *spare) {
    board_job *job = search->job;
    gb_cpu_level cpu = job->options->cpu;
    if (job->rules & GB_RULE_DOMINANCE && choice->count >= STATES_WORTH_THINNING) {
        GB_PICK_LEVEL(gb_thin, cpu)(job, &frame->seen, choice, spare);
    }
    if (job->rules & GB_RULE_PROBES && search->width == FULL_WIDTH) {
        size_t moves = search->budget - (size_t)(frame - search->stack);
        gb_probe((group_game){job, &search->colours, moves}, choice, spare,
                 frame->seen.forest.states);
    }
    if (job->rules & GB_RULE_DOMINANCE && choice->count > 0) {
        GB_PICK_LEVEL(gb_drop_dominated, cpu)(job, &frame->seen, choice, spare);
    }
}

/* Makes a frame of the children that are worth searching. */
static void push_children(board_search *search, stack_frame *frame) {
    board_job *job = search->job;
    size_t count = search->children.count;
    if (!gb_buffer_reserve(job, &search->places, 2 * count * sizeof(uint32_t))) {
        return;
    }
    state_choice choice = {&search->children, search->places.bytes, count};
    for (uint32_t place = 0; place < count; place++) {
        choice.places[place] = place;
    }
    narrow(search, &choice, min_size(search->width, SIZE_MAX / 2) * 2);
    prune(search, frame, &choice, choice.places + count);
    narrow(search, &choice, search->width);
    frame->next = 0;
    search->widest = max_size(search->widest, choice.count);
    gb_states_copy(job, &frame->states, choice);
}

/* With nothing left to expand at or below a frame, no more states will come to the one above it. */
static void retire(board_job *job, stack_frame *frame) {
    gb_buffer_free(job, &frame->states.sets);
    index_forget(job, &frame[1].seen);
}

static void search_depth_first(board_search *search) {
    board_job *job = search->job;
    size_t retired = 0, height = 1;
    while (height > retired && job_is_open(job) && !search->overflowed) {
        size_t depth = height - 1;
        stack_frame *top = &search->stack[depth];
        if (top->next == top->states.count || depth >= search->budget) {
            height--;
            continue;
        }
        expand_top(search, depth);
        if (offer_winner(search, depth)) {
            search->budget = depth;
        } else if (search->children.count > 0 && job->status == GB_OK) {
            search->frames = max_size(search->frames, ++height);
            push_children(search, top + 1);
        }
        if (depth == retired && top->next == top->states.count) {
            retire(job, top);
            retired++;
        }
    }
}

void gb_search_run(board_search *search, size_t budget, size_t width) {
    board_job *job = search->job;
    search->budget = budget;
    search->width = width;
    search->widest = 0;
    search->narrowed = false;
    search->frames = 1;
    search->stack->next = 0;
    gb_states_copy(job, &search->stack->states, (state_choice){&search->root, &(uint32_t){0}, 1});
    search_depth_first(search);
    if (job_is_open(job) && !search->narrowed) {
        job->lower = max_size(job->lower, search->budget + 1);
    }
    for (size_t depth = 0; depth < search->frames; depth++) {
        gb_states_free(job, &search->stack[depth].states);
        index_forget(job, &search->stack[depth].seen);
    }
}
