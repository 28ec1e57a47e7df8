#include "bench/report/pivot.h"

#include "bench/results/fields.h"

void add_to_group(json_t *groups, const char *name, json_t *entry) {
    if (!json_object_get(groups, name)) {
        json_object_set_new(groups, name, json_array());
    }
    json_array_append(json_object_get(groups, name), entry);
}

json_t *group_entries(const json_t *entries, entry_namer *name) {
    json_t *groups = json_object();
    FOR_EACH_ENTRY(entries, entry) {
        g_autofree char *key = name(entry);
        add_to_group(groups, key, entry);
    }
    return groups;
}

json_t *sort_entries(const json_t *entries, double (*measure)(const json_t *entry)) {
    json_t *sorted = json_array();
    FOR_EACH_ENTRY(entries, entry) {
        size_t at = json_array_size(sorted);
        while (at > 0 && measure(json_array_get(sorted, at - 1)) > measure(entry)) {
            at--;
        }
        json_array_insert(sorted, at, entry);
    }
    return sorted;
}

char *name_problem(const json_t *entry) {
    return g_strdup(text_at(entry, "problem"));
}

char *name_solver(const json_t *entry) {
    return g_strdup(text_at(entry, "solver"));
}

char *name_size(const json_t *entry) {
    return g_strdup_printf("%lld×%lld", integer_at(entry, "rows"), integer_at(entry, "cols"));
}

char *name_input(const json_t *entry) {
    g_autofree char *size = name_size(entry);
    return g_strdup_printf("%s %s", text_at(entry, "family"), size);
}

char *common_size(const json_t *entries) {
    json_auto_t *sizes = group_entries(entries, name_size);
    return json_object_size(sizes) == 1 ? name_size(json_array_get(entries, 0)) : NULL;
}

pivot pivot_entries(const json_t *entries, entry_namer *row, entry_namer *column) {
    pivot made = {group_entries(entries, row), group_entries(entries, column), json_object()};
    FOR_EACH_GROUP(made.rows, name) {
        json_object_set_new(made.cells, name,
                            group_entries(json_object_get(made.rows, name), column));
    }
    return made;
}

void pivot_free(pivot *pivot) {
    json_decref(pivot->rows);
    json_decref(pivot->columns);
    json_decref(pivot->cells);
}

const json_t *pivot_cell(const pivot *pivot, const char *row, const char *column) {
    return first_in_group(json_object_get(pivot->cells, row), column);
}
