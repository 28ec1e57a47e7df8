/* How the harness talks to gridbench-spawner, the small process that starts and watches programs.
 * It is a process of its own because a child's peak memory starts at its parent's, and because
 * something has to clean up when the harness is killed.
 *
 *   gridbench-spawner run ROOT FOLDER   serves one runner, whose programs work in FOLDER
 *   gridbench-spawner keep ROOT         removes ROOT once the harness and all others have ended */
#pragma once

#include "bench/programs/limits.h"

#include <stdbool.h>

/* The descriptors that a spawner starts with; one that keeps ROOT has only the first. */
enum {
    LIFELINE_FD = 3, /* hangs up when the harness ends */
    CONTROL_FD,      /* a packet socket: a request in, a reply out */
    INPUT_FD,        /* three files in memory, which are the program's standard streams */
    OUTPUT_FD,
    ERRORS_FD,
};

enum { MOST_COMMAND_BYTES = 128 * 1024, ERRORS_KEPT = 2048 };

/* In its packet, the command's words follow it, each ended by a zero byte. */
typedef struct spawn_request {
    run_limits limits;
    bool errors_to_output;
} spawn_request;

typedef enum stop_cause {
    STOP_NONE, /* it ended by itself within the limits */
    STOP_CPU,
    STOP_IDLE,
    STOP_MEMORY,
    STOP_OUTPUT,
    STOP_NO_FOLDER,
    STOP_NO_STACK,
    STOP_NO_START,
} stop_cause;

typedef struct spawn_reply {
    stop_cause cause;
    int status; /* from wait; or errno, where it never started */
    run_usage usage;
} spawn_reply;
