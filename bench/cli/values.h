/* Option values as people type them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_LIST_ITEMS = 64, LONGEST_LIST_WORD = 64 };

/* A list grows by repeating its option, or with commas between the items. */
typedef struct word_list {
    char words[MOST_LIST_ITEMS][LONGEST_LIST_WORD];
    size_t count;
} word_list;

bool word_list_has(const word_list *list, const char *word);

typedef struct grid_size {
    size_t rows, cols;
} grid_size;

typedef struct size_list {
    grid_size sizes[MOST_LIST_ITEMS];
    size_t count;
} size_list;

typedef struct optional_count {
    uint64_t value;
    bool given;
} optional_count;

typedef struct optional_real {
    double value;
    bool given;
} optional_seconds, optional_fraction;

typedef struct shard {
    uint64_t number, count; /* 1 <= number <= count; both 0 when there are no shards */
} shard;

/* Stores `text` in `field` and returns null, or returns what it expected. */
typedef const char *value_reader(const char *text, void *field);

value_reader read_switch;   /* bool */
value_reader read_word;     /* const char * */
value_reader read_words;    /* word_list */
value_reader read_jobs;     /* int */
value_reader read_count;    /* optional_count: 5000, 5k, 5e3 */
value_reader read_sizes;    /* size_list: 500, 20x30, 500X500 */
value_reader read_seconds;  /* optional_seconds: 10s, 1.5s, 500ms, 2m, 10 */
value_reader read_duration; /* the same, but not 0 */
value_reader read_bytes;    /* size_t: 256M, 1.5GiB; a bare number is MiB, as in contests */
value_reader read_fraction; /* optional_fraction: 5%, 0.05 */
value_reader read_shard;    /* shard: 2/8 */
