/* Two loads of the same code can differ in speed by several percent, for as long as they stay
 * where they are: addresses decide what collides in the caches and the branch predictor. Moving
 * the code for each round turns that bias into noise, which the intervals allow for. */
#include "bench/compare/duel.h"
#include "bench/core/files.h"

#include <sys/mman.h>
#include <unistd.h>

/* Enough gaps to fill the holes in the address space, where a small plugin would always land. */
enum { GAPS = 64, MOST_GAP_PAGES = 256 };

static void leave_random_gaps(GRand *random) {
    for (int i = 0; i < GAPS; i++) {
        int pages = g_rand_int_range(random, 1, i % 2 ? MOST_GAP_PAGES : GAPS / 4);
        (void)mmap(NULL, (size_t)pages * (size_t)getpagesize(), PROT_NONE,
                   MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    }
}

/* A plugin that only loads from its own folder keeps its first place. */
static void load_copy(const gate *gate, side which) {
    gb_span code = span_of_bytes(gate->plugins[which]);
    int copy = memfd_create("plugin", MFD_CLOEXEC);
    if (write(copy, code.bytes, code.length) != (ssize_t)code.length) {
        return;
    }
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", copy);
    for (size_t i = 0; i < gate->matches->len; i++) {
        match *match = g_ptr_array_index(gate->matches, i);
        GPtrArray *fresh = solver_list_new();
        gb_message why;
        if (solver_list_add_plugin(fresh, match->task, path, &why)) {
            match->solvers[which] = fresh;
        }
    }
}

void load_fresh_plugins(const gate *gate, GRand *random) {
    side first = random_side(random);
    leave_random_gaps(random);
    load_copy(gate, first);
    leave_random_gaps(random);
    load_copy(gate, other_side(first));
}
