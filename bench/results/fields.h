/* The values of a result file's entries. An absent key gives "", 0 or false. */
#pragma once

#include "bench/core/verdict.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static inline bool text_is(const json_t *object, const char *key, const char *value) {
    return strcmp(text_at(object, key), value) == 0;
}

static inline bool has_verdict(const json_t *entry, verdict wanted) {
    return text_is(entry, "verdict", verdict_name(wanted));
}

static inline json_int_t integer_at(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static inline uint64_t count_at(const json_t *object, const char *key) {
    return (uint64_t)integer_at(object, key);
}

static inline double number_at(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static inline bool flag_at(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

/* A benchmark's reason may end by naming its case, which a table has no room for. */
static inline int length_before_case(const char *reason) {
    const char *end = strstr(reason, " (case ");
    return (int)(end ? (size_t)(end - reason) : strlen(reason));
}
