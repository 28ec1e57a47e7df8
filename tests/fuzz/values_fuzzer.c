/* Option values: one that is accepted is in range, and reads the same when printed plainly. */
#include "bench/cli/values.h"

#include <assert.h>
#include <glib.h>
#include <inttypes.h>

static void try_count(const char *text) {
    optional_count count;
    optional_count again;
    if (!read_count(text, &count)) {
        g_autofree char *plain = g_strdup_printf("%" PRIu64, count.value);
        assert(!read_count(plain, &again) && again.value == count.value);
    }
}

static void try_seconds(const char *text) {
    optional_seconds seconds;
    optional_seconds again;
    if (!read_seconds(text, &seconds)) {
        g_autofree char *plain = g_strdup_printf("%.17gs", seconds.value);
        assert(!read_seconds(plain, &again) && again.value == seconds.value);
    }
}

static void try_bytes(const char *text) {
    size_t bytes = 0;
    size_t again = 0;
    if (!read_bytes(text, &bytes)) {
        g_autofree char *plain = g_strdup_printf("%zuB", bytes);
        assert(!read_bytes(plain, &again) && again == bytes);
    }
}

static void try_sizes(const char *text) {
    size_list list = {0};
    size_list again = {0};
    if (!read_sizes(text, &list)) {
        for (size_t i = 0; i < list.count; i++) {
            g_autofree char *plain =
                g_strdup_printf("%zux%zu", list.sizes[i].rows, list.sizes[i].cols);
            assert(!read_sizes(plain, &again));
        }
        assert(memcmp(&list, &again, sizeof list) == 0);
    }
}

static void try_words(const char *text) {
    word_list list = {0};
    word_list again = {0};
    if (!read_words(text, &list)) {
        for (size_t i = 0; i < list.count; i++) {
            assert(!read_words(list.words[i], &again));
        }
        assert(memcmp(&list, &again, sizeof list) == 0);
    }
}

static void try_ranges(const char *text) {
    int jobs = 0;
    shard part;
    optional_fraction fraction;
    assert(read_jobs(text, &jobs) || jobs >= 1);
    assert(read_shard(text, &part) || (part.number >= 1 && part.number <= part.count));
    assert(read_fraction(text, &fraction) || fraction.value >= 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup((const char *)data, size);
    try_count(text);
    try_seconds(text);
    try_bytes(text);
    try_sizes(text);
    try_words(text);
    try_ranges(text);
    return 0;
}
