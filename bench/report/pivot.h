/* Entries of result files, sorted into groups and tables in the order in which they come. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Returns a new string. */
typedef char *entry_namer(const json_t *entry);

/* A JSON object with an array of entries under each name. */
json_t *group_entries(const json_t *entries, entry_namer *name);
void add_to_group(json_t *groups, const char *name, json_t *entry);

/* A new array. Entries of equal measure keep their order. */
json_t *sort_entries(const json_t *entries, double (*measure)(const json_t *entry));

char *name_problem(const json_t *entry);
char *name_solver(const json_t *entry);
char *name_size(const json_t *entry);
/* The family and the size. */
char *name_input(const json_t *entry);

/* The size of all of the entries, or null if they differ. */
char *common_size(const json_t *entries);

typedef struct pivot {
    json_t *rows, *columns; /* as from group_entries */
    json_t *cells;          /* for each row, its entries grouped as the columns are */
} pivot;

pivot pivot_entries(const json_t *entries, entry_namer *row, entry_namer *column);
void pivot_free(pivot *pivot);

/* Null where no entry belongs. */
const json_t *pivot_cell(const pivot *pivot, const char *row, const char *column);

#define FOR_EACH_GROUP(groups, name)                                                               \
    for (const char *(name) = json_object_iter_key(json_object_iter(groups)); name;                \
         (name) =                                                                                  \
             json_object_iter_key(json_object_iter_next(groups, json_object_key_to_iter(name))))

#define FOR_EACH_ENTRY(entries, entry)                                                             \
    for (size_t entry##_index = 0; entry##_index < json_array_size(entries); entry##_index++)      \
        for (json_t * (entry) = json_array_get(entries, entry##_index); entry; (entry) = NULL)

static inline const json_t *first_in_group(const json_t *groups, const char *name) {
    return json_array_get(json_object_get(groups, name), 0);
}
