/* A plugin of every variant, with its own copy of the solvers. It is how `compare` loads two builds
 * into one process. */
#include "solvers/problem.h"

bool gb_plugin_v1(size_t index, gb_plugin *plugin) {
    for (const gb_problem *const *problem = gb_problems; *problem; problem++) {
        if (index < (*problem)->variant_count) {
            const gb_variant *variant = &(*problem)->variants[index];
            *plugin = (gb_plugin){(*problem)->name, variant->name, variant->solve};
            return true;
        }
        index -= (*problem)->variant_count;
    }
    return false;
}
