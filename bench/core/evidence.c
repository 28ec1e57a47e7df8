#include "bench/core/evidence.h"

#include "bench/core/child.h"

#include <glib.h>
#include <string.h>

enum { TEXT_COUNT = 3, BYTES_A_CELL = 4, SPARE_BYTES = 1 << 20 };

evidence *evidence_new(size_t area) {
    size_t capacity = BYTES_A_CELL * area + SPARE_BYTES;
    evidence *made = shared_memory_new(sizeof(evidence) + TEXT_COUNT * capacity);
    made->capacity = capacity;
    outcome_reset(&made->outcome);
    return made;
}

void evidence_free(evidence *evidence) {
    shared_memory_free(evidence, sizeof *evidence + TEXT_COUNT * evidence->capacity);
}

void evidence_keep(evidence *evidence, const outcome *outcome) {
    evidence->outcome = *outcome;
    gb_span *texts[TEXT_COUNT] = {&evidence->outcome.answer, &evidence->outcome.output,
                                  &evidence->outcome.errors};
    for (size_t i = 0; i < TEXT_COUNT; i++) {
        if (texts[i]->bytes) {
            texts[i]->length = MIN(texts[i]->length, evidence->capacity);
            texts[i]->bytes = memmove(evidence->texts + i * evidence->capacity, texts[i]->bytes,
                                      texts[i]->length);
        }
    }
}
