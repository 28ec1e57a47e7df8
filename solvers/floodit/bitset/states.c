#include "solvers/floodit/bitset/states.h"

#include <string.h>

bool gb_states_reserve(board_job *job, state_list *list, size_t count) {
    return gb_buffer_reserve(job, &list->sets, count * list->words * sizeof(uint64_t)) &&
           gb_buffer_reserve(job, &list->notes, count * sizeof(state_note));
}

void gb_states_free(board_job *job, state_list *list) {
    gb_buffer_free(job, &list->sets);
    gb_buffer_free(job, &list->notes);
    list->count = 0;
}

bool gb_states_copy(board_job *job, state_list *copy, state_choice choice) {
    size_t words = copy->words = choice.list->words;
    if (!gb_states_reserve(job, copy, choice.count)) {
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
