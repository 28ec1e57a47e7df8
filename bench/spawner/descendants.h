/* The processes below this one. It is a subreaper, so none can leave, not even a daemon. */
#pragma once

#include <stddef.h>
#include <sys/types.h>

/* Ordered, so that a tree is as active as its most active thread. */
typedef enum activity { ASLEEP, IN_KERNEL_WAIT, RUNNABLE } activity;

typedef struct census {
    double cpu_seconds; /* with that of the children which they have waited for */
    size_t resident_bytes;
    activity activity;
} census;

census count_descendants(void);

/* One that is forked meanwhile may be missed, so call it until no child is left. */
void kill_descendants(void);
