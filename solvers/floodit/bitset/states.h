/* Lists of states. */
#pragma once

#include "solvers/floodit/bitset/buffer.h"

#define LANES 256
typedef uint64_t lanes __attribute__((vector_size(LANES / 8), aligned(LANES / 8), may_alias));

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

bool gb_states_reserve(board_job *job, state_list *list, size_t count);
void gb_states_free(board_job *job, state_list *list);

static inline uint64_t *state_at(const state_list *list, size_t index) {
    return (uint64_t *)list->sets.bytes + index * list->words;
}

static inline state_note *note_at(const state_list *list, size_t index) {
    return (state_note *)list->notes.bytes + index;
}

/* Some states of a list, by their places in it. */
typedef struct state_choice {
    const state_list *list;
    uint32_t *places;
    size_t count;
} state_choice;

/* Makes `copy` hold just the chosen states. Fails as gb_buffer_reserve does. */
bool gb_states_copy(board_job *job, state_list *copy, state_choice choice);
