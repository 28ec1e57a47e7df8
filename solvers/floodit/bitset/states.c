#include "solvers/floodit/bitset/states.h"

#include <stdlib.h>
#include <string.h>

/* Aligns by hand, because realloc can grow a large block without copying or touching it. */
bool gb_buffer_reserve(buffer *memory, size_t size) {
    if (size <= memory->capacity) {
        return true;
    }
    size_t capacity = size + size / 4;
    size_t old_offset = (uintptr_t)memory->bytes - (uintptr_t)memory->allocation;
    char *allocation = realloc(memory->allocation, capacity + sizeof(lanes));
    if (!allocation) {
        return false;
    }
    size_t offset = -(uintptr_t)allocation % sizeof(lanes);
    if (offset != old_offset) {
        memmove(allocation + offset, allocation + old_offset, memory->capacity);
    }
    *memory = (buffer){allocation + offset, allocation, capacity};
    return true;
}

void gb_buffer_free(buffer *memory) {
    free(memory->allocation);
    *memory = (buffer){0};
}

bool gb_states_reserve(state_list *list, size_t count) {
    return gb_buffer_reserve(&list->sets, count * list->words * sizeof(uint64_t)) &&
           gb_buffer_reserve(&list->notes, count * sizeof(state_note));
}

void gb_states_free(state_list *list) {
    gb_buffer_free(&list->sets);
    gb_buffer_free(&list->notes);
    list->count = 0;
}

bool gb_states_copy(state_list *copy, state_choice choice) {
    size_t words = copy->words = choice.list->words;
    if (!gb_states_reserve(copy, choice.count)) {
        return false;
    }
    for (size_t i = 0; i < choice.count; i++) {
        memcpy(state_at(copy, i), state_at(choice.list, choice.places[i]),
               words * sizeof(uint64_t));
        *note_at(copy, i) = *note_at(choice.list, choice.places[i]);
    }
    copy->count = choice.count;
    return true;
}
