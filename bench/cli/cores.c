#include "bench/cli/cores.h"

#include <omp.h>
#include <sched.h>

static cpu_set_t all_cores(void) {
    cpu_set_t all;
    CPU_ZERO(&all);
    sched_getaffinity(0, sizeof all, &all);
    for (int place = 0; place < omp_get_num_places(); place++) {
        int cores[CPU_SETSIZE];
        int count = omp_get_place_num_procs(place);
        if (count <= CPU_SETSIZE) {
            omp_get_place_proc_ids(place, cores);
            while (count-- > 0) {
                CPU_SET((size_t)cores[count], &all);
            }
        }
    }
    return all;
}

int available_cores(void) {
    cpu_set_t all = all_cores();
    return CPU_COUNT(&all) > 0 ? CPU_COUNT(&all) : 1;
}

void unbind_from_core(pid_t process) {
    cpu_set_t all = all_cores();
    sched_setaffinity(process, sizeof all, &all);
}
