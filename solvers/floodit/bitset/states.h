/* Lists of states, and the growing buffers that hold them. */
#pragma once

#include "solvers/floodit/bitset/regions.h"

#define LANES 256
typedef uint64_t lanes __attribute__((vector_size(LANES / 8), aligned(LANES / 8), may_alias));

/* Starts zeroed. Its bytes are aligned for `lanes`. */
typedef struct buffer {
    void *bytes, *allocation;
    size_t capacity;
} buffer;

/* Makes room for `size` bytes, keeping the old ones. Returns false if memory ran out. */
bool gb_buffer_reserve(buffer *memory, size_t size);
void gb_buffer_free(buffer *memory);

/* How a state came about, and how promising it is. */
typedef struct state_note {
    uint32_t parent : 24; /* its place in the list one level up */
    uint32_t move : 8;
    uint32_t score; /* in a beam search; lower is better */
} state_note;

#define MAX_STATES_IN_LIST (1 << 24)

/* A state is a bitset of the reached regions. Bits past the last region are set. */
typedef struct state_list {
    buffer sets, notes;
    size_t count, words;
} state_list;

bool gb_states_reserve(state_list *list, size_t count);
void gb_states_free(state_list *list);

static inline uint64_t *state_at(const state_list *list, size_t index) {
    return (uint64_t *)list->sets.bytes + index * list->words;
}

static inline state_note *note_at(const state_list *list, size_t index) {
    return (state_note *)list->notes.bytes + index;
}

static inline size_t state_bytes(const state_list *list) {
    return list->words * sizeof(uint64_t) + sizeof(state_note);
}

/* Some states of a list, by their places in it. */
typedef struct state_choice {
    const state_list *list;
    uint32_t *places;
    size_t count;
} state_choice;

/* Makes `copy` hold just the chosen states. Returns false if memory ran out. */
bool gb_states_copy(state_list *copy, state_choice choice);
