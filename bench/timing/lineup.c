#include "bench/timing/lineup.h"

#include "bench/cli/installed.h"

bool lineup_has(const GPtrArray *lineup, bool programs) {
    for (size_t i = 0; i < lineup->len; i++) {
        const solver *member = lineup->pdata[i];
        if ((member->program != NULL) == programs) {
            return true;
        }
    }
    return false;
}

/* A peer is optional: it may lack this problem, or its library may not be installed here. */
static void add_peers(GPtrArray *lineup, const task *task) {
    char folder[PATH_MAX];
    private_file_path("peers", folder);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    size_t first = lineup->len;
    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        solver_list_add_plugin(lineup, task, path, &(gb_message){0});
    }
    for (size_t i = first; i < lineup->len; i++) {
        ((solver *)lineup->pdata[i])->role = ROLE_PEER;
    }
}

static void add_variant_as_program(GPtrArray *lineup, const task *task, const solver *variant) {
    char path[PATH_MAX];
    private_file_path("../../bin/gridbench", path);
    g_autofree char *name = g_strconcat("gridbench ", variant->name, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, path, "solve", task->spec, "--jobs=1", "--variant",
                            variant->name, task->dialect.json ? "--json" : NULL, NULL);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    gb_message why;
    program *command = program_from_words(words, &why);
    if (!command) {
        fail("%s", why.text);
    }
    solver *added = solver_from_program(name, command);
    added->role = variant->role;
    g_ptr_array_add(lineup, added);
}

static void add_yardsticks_for_programs(GPtrArray *lineup, const task *task,
                                        const options *options) {
    if (task->reference->program) {
        g_free(task->reference->name);
        task->reference->name = g_strdup("reference");
        task->reference->role = ROLE_REFERENCE;
        g_ptr_array_add(lineup, task->reference);
    }
    g_autoptr(GPtrArray) variants = solver_list_new();
    solver_list_add_variants(variants, task, &options->variants, false);
    for (size_t i = 0; i < variants->len; i++) {
        const solver *variant = variants->pdata[i];
        bool by_default = variant->role == ROLE_REFERENCE && !task->reference->program;
        if (options->variants.count > 0 || by_default) {
            add_variant_as_program(lineup, task, variant);
        }
    }
}

/* A result file knows a solver by its name. */
static void make_names_differ(GPtrArray *lineup) {
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < lineup->len; i++) {
        solver *member = lineup->pdata[i];
        g_autofree char *wanted = g_utf8_make_valid(member->name, -1);
        g_free(member->name);
        member->name = g_strdup(wanted);
        for (int number = 2; g_hash_table_contains(taken, member->name); number++) {
            g_free(member->name);
            member->name = g_strdup_printf("%s (%d)", wanted, number);
        }
        g_hash_table_add(taken, member->name);
    }
}

GPtrArray *choose_lineup(const task *task, const options *options, bool peers) {
    GPtrArray *named = solver_list_new();
    solver_list_add_operands(named, task, options, 1);
    bool has_variants = task->problem->variant_count > 0;

    GPtrArray *lineup = solver_list_new();
    if (lineup_has(named, false) || (named->len == 0 && has_variants)) {
        solver_list_add_variants(lineup, task, &options->variants, false);
    }
    if (peers && named->len == 0 && options->variants.count == 0) {
        add_peers(lineup, task);
    }
    if (lineup_has(named, true) || !has_variants) {
        add_yardsticks_for_programs(lineup, task, options);
    }
    g_ptr_array_extend_and_steal(lineup, named);
    make_names_differ(lineup);
    return lineup;
}

void lineup_free(GPtrArray *lineup, const task *task) {
    guint borrowed = 0;
    if (g_ptr_array_find(lineup, task->reference, &borrowed)) {
        g_ptr_array_steal_index(lineup, borrowed);
    }
    g_ptr_array_unref(lineup);
}
