#include "solvers/floodit/bitset/memory.h"

#include "solvers/base/limits.h"
#include "solvers/floodit/bitset/groups.h"

#define ALWAYS_ALLOWED ((size_t)2 << 20) /* for a workspace, and for a stack, under any limit */
#define MAX_BATCH ((size_t)1 << 20)      /* larger ones gain nothing */
#define COPIES_OF_A_CHILD 8 /* at most: as made, in the index twice, and on the stack */

static size_t limit_of(const board_job *job) {
    return job->options->memory_limit ? job->options->memory_limit : GB_DEFAULT_MEMORY_LIMIT;
}

static size_t bytes_a_state(const board_job *job) {
    return job->graph.words * sizeof(uint64_t) + sizeof(state_note);
}

/* A leaf with its table takes six vectors a region, and an expansion half that. */
static size_t workspace_bytes(const board_job *job) {
    const region_graph *graph = &job->graph;
    size_t plain = (6 * 64 + 2) * (size_t)graph->words + 3 * (size_t)graph->colours;
    return (graph->regions <= MOST_PROBED_REGIONS ? probe_vectors(graph) : plain) * sizeof(lanes);
}

/* The bytes held, as if there were one worker. */
static size_t held_alone(const board_job *job) {
    return job->held - job->held_for_threads;
}

bool gb_memory_holds_a_batch(const board_job *job) {
    return workspace_bytes(job) <= max_size(limit_of(job) / 4, ALWAYS_ALLOWED);
}

/* Workers after the first live on the part of the limit that is not counted as usable. */
bool gb_memory_hire_workers(board_job *job, buffer *workspace) {
    size_t wanted = job->options->threads > 1 ? (size_t)job->options->threads : 1;
    size_t workers = min_size(wanted, 1 + limit_of(job) / 16 / workspace_bytes(job));
    bool hired = gb_buffer_reserve(job, workspace, workers * workspace_bytes(job));
    job->workspace_bytes = workspace_bytes(job);
    job->workers = (int)workers;
    job->workspace = workspace->bytes;
    job->held_for_threads = hired ? workspace->capacity - workspace_bytes(job) : 0;
    return hired;
}

size_t gb_memory_max_width(const board_job *job) {
    size_t children = limit_of(job) / COPIES_OF_A_CHILD / 2 / bytes_a_state(job);
    return max_size(1, min_size(MAX_BATCH, children) / job->graph.colours);
}

/* Returns false if there is nothing to forget. */
static bool forget_largest_index(board_job *job, stack_frame *stack, size_t frames) {
    dominance_index *largest = &stack->seen;
    for (size_t depth = 1; depth < frames; depth++) {
        dominance_index *index = &stack[depth].seen;
        largest = index->columns.capacity > largest->columns.capacity ? index : largest;
    }
    bool found = largest->columns.capacity > 0;
    index_forget(job, largest);
    return found;
}

size_t gb_memory_make_room(board_job *job, stack_frame *stack, size_t frames, size_t moves_left) {
    size_t usable = usable_part(limit_of(job));
    size_t tolerated = job->rules & GB_RULE_EARLIER_BATCHES ? usable - usable / 4 : 0;
    while (held_alone(job) > tolerated && forget_largest_index(job, stack, frames)) {
    }
    if (held_alone(job) > usable + workspace_bytes(job) + ALWAYS_ALLOWED) {
        return 0;
    }
    size_t least_frames = moves_left * job->graph.colours * bytes_a_state(job);
    size_t spoken_for = held_alone(job) + min_size(least_frames, usable / 4);
    size_t room = usable - min_size(spoken_for, usable);
    return max_size(1, min_size(MAX_BATCH, room / COPIES_OF_A_CHILD / bytes_a_state(job)));
}
