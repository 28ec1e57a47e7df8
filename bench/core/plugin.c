#include "bench/core/solver.h"

#include <dlfcn.h>

enum { MOST_KERNELS = 256 };

typedef bool plugin_entry(size_t index, gb_plugin *plugin);

/* A plugin stays loaded until exit. */
static plugin_entry *load_entry(const char *path, gb_message *why) {
    /* Given a bare name, dlopen would search the system's folders instead. */
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    void *library = dlopen(absolute, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        gb_message_set(why, "cannot load the plugin: %s", dlerror());
        return NULL;
    }
    plugin_entry *entry = (plugin_entry *)dlsym(library, "gb_plugin_v1");
    if (!entry) {
        gb_message_set(why, "%s is no plugin: it needs a GB_PLUGIN line (see gridbench.h)", path);
    }
    return entry;
}

bool solver_list_add_plugin(GPtrArray *list, const task *task, const char *path, gb_message *why) {
    plugin_entry *entry = load_entry(path, why);
    if (!entry) {
        return false;
    }
    guint count_before = list->len;
    gb_plugin plugin = {0};
    for (size_t i = 0; i < MOST_KERNELS && entry(i, &plugin); i++) {
        if (plugin.solve && g_strcmp0(plugin.problem, task->problem->name) == 0) {
            solver *kernel = g_new0(solver, 1);
            kernel->name = g_strdup(plugin.name ? plugin.name : path);
            kernel->role = ROLE_PLUGIN;
            kernel->kernel = plugin.solve;
            g_ptr_array_add(list, kernel);
        }
    }
    if (list->len == count_before) {
        gb_message_set(why, "%s has no kernel for %s", path, task->problem->name);
    }
    return list->len > count_before;
}
