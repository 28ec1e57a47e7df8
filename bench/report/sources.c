#include "bench/report/sources.h"

#include "bench/custom/problem_file.h"
#include "bench/report/pivot.h"
#include "bench/report/printable.h"
#include "bench/report/sheet.h"
#include "bench/results/result_file.h"
#include "solvers/base/grid.h"

#include <stdlib.h>

enum { THUMBNAIL_SIDE = 24, LARGEST_REBUILT_SIDE = 512 };

static int newest_first(const void *first, const void *second) {
    const source *a = first, *b = second;
    int order = strcmp(text_at(b->context, "date"), text_at(a->context, "date"));
    return order ? order : strcmp(a->path, b->path);
}

static bool same_setup(const source *first, const source *second) {
    static const char *const keys[] = {"machine", "gridbench", "commit", "compiler", "flags"};
    bool same = true;
    for (size_t i = 0; same && i < GB_COUNT(keys); i++) {
        same = json_equal(json_object_get(first->context, keys[i]),
                          json_object_get(second->context, keys[i]));
    }
    return same;
}

static void number_setups(sources *all) {
    for (source *file = all->files; file < all->files + all->count; file++) {
        const source *like = all->files;
        while (!same_setup(like, file)) {
            like++;
        }
        file->setup = like == file ? ++all->setups : like->setup;
    }
}

/* Removes the entries of other problems, and adds the problem of every entry to `seen`. */
static void keep_problem(json_t *document, const char *problem, GHashTable *seen) {
    FOR_EACH_GROUP(document, section) {
        json_t *entries = json_object_get(document, section);
        for (size_t i = json_array_size(entries); i-- > 0;) {
            const char *own = text_at(json_array_get(entries, i), "problem");
            g_hash_table_add(seen, printable_copy(own));
            if (strcmp(own, problem) != 0) {
                json_array_remove(entries, i);
            }
        }
    }
}

static void narrow_to_problem(const sources *all, const char *problem) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < all->count; i++) {
        keep_problem(all->files[i].document, problem, seen);
    }
    if (!g_hash_table_contains(seen, problem)) {
        g_autofree void *names = g_hash_table_get_keys_as_array(seen, NULL);
        fail_unknown("problem in these files:", problem, names);
    }
}

static void add_file(sources *all, const char *path) {
    json_t *document = result_file_load(path);
    for (size_t i = 0; i < all->count; i++) {
        if (json_equal(document, all->files[i].document)) {
            note("%s repeats %s, and is counted once", path, all->files[i].path);
            json_decref(document);
            return;
        }
    }
    all->files[all->count++] = (source){path, document, json_object_get(document, "context"), 0};
}

static void close_task(void *task) {
    if (task) {
        task_free(task);
    }
}

sources sources_load(const options *options) {
    sources all = {
        .files = g_new(source, options->operand_count),
        .options = options,
        .tasks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, close_task),
        .thumbnails =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref),
    };
    for (size_t i = 0; i < options->operand_count; i++) {
        add_file(&all, options->operands[i]);
    }
    if (options->problem) {
        narrow_to_problem(&all, options->problem);
    }
    qsort(all.files, all.count, sizeof *all.files, newest_first);
    number_setups(&all);
    return all;
}

void sources_free(sources *sources) {
    for (size_t i = 0; i < sources->count; i++) {
        json_decref(sources->files[i].document);
    }
    g_hash_table_unref(sources->tasks);
    g_hash_table_unref(sources->thumbnails);
    g_free(sources->files);
}

const task *sources_task(sources *sources, const json_t *entry) {
    bool is_custom = json_object_get(entry, "problem_file");
    const char *spec = text_at(entry, is_custom ? "problem_file" : "problem");
    if (!g_hash_table_contains(sources->tasks, spec)) {
        bool at_hand = is_custom ? problem_file_is_sound(spec) : gb_find_problem(spec) != NULL;
        g_hash_table_insert(sources->tasks, g_strdup(spec),
                            at_hand ? task_open_without_reference(spec, sources->options) : NULL);
    }
    return g_hash_table_lookup(sources->tasks, spec);
}

/* A corner is drawn cell for cell, since a maze scaled down would be an even grey. */
static GBytes *draw_thumbnail(const task *task, const char *id) {
    gen_recipe recipe;
    gb_message why;
    if (!task || !gen_read_id(task->domain, id, &recipe, &why)) {
        return NULL;
    }
    recipe.rows = MIN(recipe.rows, LARGEST_REBUILT_SIDE);
    recipe.cols = MIN(recipe.cols, LARGEST_REBUILT_SIDE);
    gb_grid grid = {0};
    GBytes *png = NULL;
    if (gen_build(task->domain, &recipe, &grid) == GB_OK && gb_grid_area(&grid) > 0) {
        g_autoptr(sheet) drawing = sheet_new(0);
        window corner = window_around(&grid, 0, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
        png = panel_as_png(sheet_add_cells(
            drawing, "", (grid_view){task->style, &grid, grid.cells, NULL}, corner));
    }
    gb_grid_free(&grid);
    return png;
}

GBytes *sources_thumbnail(sources *sources, const json_t *benchmark) {
    const char *id = json_string_value(json_array_get(json_object_get(benchmark, "cases"), 0));
    if (id && !g_hash_table_contains(sources->thumbnails, id)) {
        g_hash_table_insert(sources->thumbnails, g_strdup(id),
                            draw_thumbnail(sources_task(sources, benchmark), id));
    }
    GBytes *png = id ? g_hash_table_lookup(sources->thumbnails, id) : NULL;
    return png ? g_bytes_ref(png) : NULL;
}
