#include "solvers/floodit/bitset/search.h"

#include "solvers/floodit/bitset/beam.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_MEMORY ((size_t)1 << 30)
#define SMALL_WORKSPACE ((size_t)4 << 20) /* allowed under any limit */
#define MAX_BATCH ((size_t)1 << 20)       /* children */
#define PARENTS_A_TASK 1024
#define TASKS_A_WAVE 32

static size_t memory_limit(const board_job *job) {
    return job->options->memory_limit ? job->options->memory_limit : DEFAULT_MEMORY;
}

bool gb_search_is_too_large(const board_job *job) {
    return workspace_bytes(job) > max_size(memory_limit(job) / 4, SMALL_WORKSPACE);
}

static bool make_root(board_search *search, board_game *game) {
    if (!gb_states_reserve(&search->root, 1)) {
        return false;
    }
    uint64_t *root = state_at(&search->root, 0);
    gb_game_restart(game, NULL);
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
                             .stack = calloc(job->upper + 1, sizeof(stack_frame)),
                             .path = malloc(job->upper),
                             .root.words = job->graph.words,
                             .children.words = job->graph.words,
                             .memory = memory_limit(job)};
    return search->stack && search->path && gb_colours_build(&search->colours, &job->graph) &&
           gb_buffer_reserve(&search->workspace, (size_t)job_workers(job) * workspace_bytes(job)) &&
           (job->workspace = search->workspace.bytes) && make_root(search, game);
}

static void forget(dominance_index *index) {
    gb_buffer_free(&index->columns);
    gb_buffer_free(&index->members);
    gb_buffer_free(&index->extents);
    gb_buffer_free(&index->sets);
    gb_buffer_free(&index->forest.nodes);
    index_forget(index);
}

static void clear_stack(board_search *search) {
    for (; search->frames > 0; search->frames--) {
        gb_states_free(&search->stack[search->frames - 1].states);
        forget(&search->stack[search->frames - 1].seen);
    }
}

void gb_search_free(board_search *search) {
    gb_colours_free(&search->colours);
    gb_states_free(&search->root);
    gb_states_free(&search->children);
    gb_buffer_free(&search->workspace);
    gb_buffer_free(&search->places);
    free(search->stack);
    free(search->path);
}

/* Parents that are expanded side by side. Each task writes to a stretch of its own. */
typedef struct expansion_wave {
    expansion work;
    size_t begin, end;
    size_t made[TASKS_A_WAVE];
} expansion_wave;

static size_t stretch_start(const expansion_wave *wave, size_t task) {
    return wave->work.children->count + task * PARENTS_A_TASK * wave->work.job->graph.colours;
}

static void expand_task(void *context, size_t task, int worker) {
    expansion_wave *wave = context;
    size_t begin = wave->begin + task * PARENTS_A_TASK;
    expander *expand = GB_PICK_LEVEL(gb_expand, wave->work.job->options->cpu);
    wave->made[task] = expand(&wave->work, begin, min_size(begin + PARENTS_A_TASK, wave->end),
                              stretch_start(wave, task), worker);
}

static void run_wave(expansion_wave *wave) {
    state_list *children = wave->work.children;
    board_job *job = wave->work.job;
    size_t parents = wave->end - wave->begin, count = children->count;
    size_t tasks = (parents + PARENTS_A_TASK - 1) / PARENTS_A_TASK;
    if (!gb_job_allocated(job, gb_states_reserve(children, count + parents * job->graph.colours))) {
        return;
    }
    gb_job_run(job, expand_task, wave, tasks, 3);
    for (size_t task = 0; task < tasks; task++) {
        size_t from = stretch_start(wave, task), made = wave->made[task];
        memmove(state_at(children, count), state_at(children, from),
                made * children->words * sizeof(uint64_t));
        memmove(note_at(children, count), note_at(children, from), made * sizeof(state_note));
        count += made;
    }
    children->count = count;
}

/* Pops states until their children might pass `quota`, but at least one. */
static void expand_top(board_search *search, size_t depth, size_t quota) {
    stack_frame *top = &search->stack[depth];
    board_job *job = search->job;
    expansion work = {job,
                      &search->colours,
                      &top->states,
                      &search->children,
                      search->budget - depth - 1,
                      search->width != FULL_WIDTH};
    search->children.count = 0;
    do {
        size_t room = (quota - search->children.count) / job->graph.colours;
        size_t parents = min_size(max_size(room, 1), (size_t)PARENTS_A_TASK * TASKS_A_WAVE);
        expansion_wave wave = {
            work, top->next, min_size(top->next + parents, top->states.count), {0}};
        run_wave(&wave);
        top->next = wave.end;
    } while (top->next < top->states.count && search->children.count < quota - quota / 4 &&
             job->status == GB_OK);
}

static bool is_won(const uint64_t *set, size_t words) {
    while (words > 0 && set[words - 1] == UINT64_MAX) {
        words--;
    }
    return words == 0;
}

/* Offers the job the path to a child that has won, if there is one. */
static bool offer_winner(board_search *search, size_t depth) {
    const state_list *children = &search->children;
    for (size_t child = 0; child < children->count; child++) {
        if (is_won(state_at(children, child), children->words)) {
            state_note note = *note_at(children, child);
            for (size_t level = depth + 1; level-- > 0;) {
                search->path[level] = note.move;
                note = *note_at(&search->stack[level].states, note.parent);
            }
            gb_job_offer(search->job, search->path, depth + 1);
            return true;
        }
    }
    return false;
}

static void narrow(board_search *search, state_choice *choice, size_t width) {
    search->narrowed |= choice->count > width;
    gb_beam_narrow(choice, width);
}

/* Makes a frame of the children that are worth searching. */
static void push_children(board_search *search, stack_frame *frame) {
    board_job *job = search->job;
    size_t count = search->children.count;
    if (!gb_job_allocated(job, gb_buffer_reserve(&search->places, 2 * count * sizeof(uint32_t)))) {
        return;
    }
    state_choice choice = {&search->children, search->places.bytes, count};
    for (uint32_t place = 0; place < count; place++) {
        choice.places[place] = place;
    }
    narrow(search, &choice, min_size(search->width, SIZE_MAX / 2) * 2);
    if (job->rules & GB_RULE_DOMINANCE) {
        dominance_filter *drop_dominated = GB_PICK_LEVEL(gb_drop_dominated, job->options->cpu);
        drop_dominated(job, &frame->seen, &choice, choice.places + count);
    }
    narrow(search, &choice, search->width);
    frame->next = 0;
    search->widest = max_size(search->widest, choice.count);
    gb_job_allocated(job, gb_states_copy(&frame->states, choice));
}

static size_t bytes_held(const board_search *search) {
    size_t bytes = 0;
    for (const stack_frame *frame = search->stack; frame < search->stack + search->frames;
         frame++) {
        bytes += frame->states.sets.capacity + frame->states.notes.capacity +
                 frame->seen.sets.capacity + frame->seen.columns.capacity;
    }
    return bytes;
}

static size_t batch_quota(board_search *search) {
    if (bytes_held(search) > search->memory / 2 ||
        !(search->job->rules & GB_RULE_EARLIER_BATCHES)) {
        for (size_t depth = 0; depth < search->frames; depth++) {
            forget(&search->stack[depth].seen);
        }
    }
    size_t room = search->memory - min_size(bytes_held(search), search->memory);
    return max_size(1, min_size(MAX_BATCH, room / 16 / state_bytes(&search->root)));
}

size_t gb_search_max_width(const board_search *search) {
    size_t children = min_size(MAX_BATCH, search->memory / 32 / state_bytes(&search->root));
    return max_size(1, children / search->job->graph.colours);
}

/* With nothing left to expand at or below a frame, no more states will come to the one above it. */
static void retire(stack_frame *frame) {
    gb_buffer_free(&frame->states.sets);
    forget(&frame[1].seen);
}

void gb_search_run(board_search *search, size_t budget, size_t width) {
    board_job *job = search->job;
    search->budget = budget;
    search->width = width;
    search->widest = 0;
    search->narrowed = false;
    search->frames = 1;
    search->stack[0].next = 0;
    gb_job_allocated(job, gb_states_copy(&search->stack[0].states,
                                         (state_choice){&search->root, &(uint32_t){0}, 1}));
    size_t retired = 0, height = 1;
    while (height > retired && job_is_open(job)) {
        size_t depth = height - 1;
        stack_frame *top = &search->stack[depth];
        if (top->next == top->states.count || depth >= search->budget) {
            height--;
            continue;
        }
        expand_top(search, depth, batch_quota(search));
        if (width != FULL_WIDTH && top->next < top->states.count) {
            top->next = top->states.count; /* a beam never turns back */
            search->narrowed = true;
        }
        if (offer_winner(search, depth)) {
            search->budget = depth;
        } else if (search->children.count > 0 && job->status == GB_OK) {
            search->frames = max_size(search->frames, ++height);
            push_children(search, top + 1);
        }
        if (depth == retired && top->next == top->states.count) {
            retire(top);
            retired++;
        }
    }
    if (job_is_open(job) && !search->narrowed) {
        job->lower = max_size(job->lower, search->budget + 1);
    }
    clear_stack(search);
}
