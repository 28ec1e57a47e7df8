#include "bench/spawner/watch.h"

#include "bench/spawner/descendants.h"
#include "bench/spawner/start.h"
#include "solvers/base/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 10, FOR_EVER = -1 };
#define TICK_SECONDS (TICK_MILLISECONDS / 1000.0)

typedef struct watch {
    const run_limits *limits;
    spawn_reply *reply;
    pid_t child;
    bool child_ended;
    run_usage reaped; /* by all that this process has waited for */
    double idle_seconds, last_sample_time;
} watch;

typedef enum event { EVENT_NONE, EVENT_REQUEST, EVENT_END } event;

static int signals;

bool prepare_to_watch(void) {
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGCHLD);
    sigaddset(&watched, SIGTERM);
    sigprocmask(SIG_SETMASK, &watched, NULL);
    signals = signalfd(-1, &watched, SFD_CLOEXEC);
    return signals >= 0 && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0 &&
           setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
}

static event next_event(int milliseconds) {
    struct pollfd sources[] = {
        {.fd = LIFELINE_FD, .events = POLLIN},
        {.fd = signals, .events = POLLIN},
        {.fd = CONTROL_FD, .events = POLLIN},
    };
    poll(sources, 3, milliseconds);
    struct signalfd_siginfo signal = {0};
    if (sources[0].revents || (sources[1].revents && read(signals, &signal, sizeof signal) > 0 &&
                               signal.ssi_signo == SIGTERM)) {
        return EVENT_END;
    }
    return sources[2].revents ? EVENT_REQUEST : EVENT_NONE;
}

bool await_request(void) {
    event event = EVENT_NONE;
    while (event == EVENT_NONE) {
        event = next_event(FOR_EVER);
    }
    return event == EVENT_REQUEST;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static void raise_usage(run_usage *usage, double cpu_seconds, size_t bytes) {
    usage->cpu_seconds = cpu_seconds > usage->cpu_seconds ? cpu_seconds : usage->cpu_seconds;
    usage->peak_bytes = bytes > usage->peak_bytes ? bytes : usage->peak_bytes;
}

/* Waits for those children that have ended, and returns whether any is left. */
static bool reap(watch *watch) {
    for (;;) {
        int status = 0;
        struct rusage used;
        pid_t ended = wait4(-1, &status, WNOHANG | __WALL, &used);
        if (ended <= 0) {
            return ended == 0;
        }
        double cpu_seconds = seconds_of(used.ru_utime) + seconds_of(used.ru_stime);
        raise_usage(&watch->reaped, watch->reaped.cpu_seconds + cpu_seconds,
                    (size_t)used.ru_maxrss * 1024);
        if (ended == watch->child) {
            watch->child_ended = true;
            watch->reply->status = status;
        }
    }
}

static size_t file_size(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
}

static void drop_early_errors(void) {
    size_t size = file_size(ERRORS_FD);
    if (size > ERRORS_KEPT) {
        fallocate(ERRORS_FD, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0,
                  (off_t)(size - ERRORS_KEPT));
    }
}

/* A thread that waits for a core is runnable, so a busy machine adds no idle time. A wait in the
 * kernel is as a rule for a busy disk, and counts for little. A late sample stands for no more than
 * a few ticks, as nothing is known of the rest. */
static void take_sample(watch *watch, double now) {
    static const double idle_share[] = {[ASLEEP] = 1, [IN_KERNEL_WAIT] = 0.1, [RUNNABLE] = 0};
    census census = count_descendants();
    double interval = now - watch->last_sample_time;
    interval = interval < 5 * TICK_SECONDS ? interval : 5 * TICK_SECONDS;
    watch->idle_seconds += interval * idle_share[census.activity];
    watch->last_sample_time = now;
    raise_usage(&watch->reply->usage, watch->reaped.cpu_seconds + census.cpu_seconds,
                census.resident_bytes);
    drop_early_errors();
}

static stop_cause limit_passed(const watch *watch) {
    const run_limits *limits = watch->limits;
    const run_usage *usage = &watch->reply->usage;
    if (limits->output_bytes && file_size(OUTPUT_FD) > limits->output_bytes) {
        return STOP_OUTPUT;
    }
    if (limits->memory_bytes && usage->peak_bytes > limits->memory_bytes) {
        return STOP_MEMORY;
    }
    if (limits->cpu_seconds > 0 && usage->cpu_seconds > limits->cpu_seconds) {
        return STOP_CPU;
    }
    bool stalled = limits->cpu_seconds > 0 && watch->idle_seconds > idle_limit(limits);
    return stalled ? STOP_IDLE : STOP_NONE;
}

/* Returns false if the harness ends first. It sends nothing during a run, so any event is that. */
static bool await_end_or_limit(watch *watch) {
    while (!watch->child_ended && watch->reply->cause == STOP_NONE) {
        if (next_event(TICK_MILLISECONDS) != EVENT_NONE) {
            return false;
        }
        reap(watch);
        double now = gb_now();
        if (!watch->child_ended && now - watch->last_sample_time >= TICK_SECONDS) {
            take_sample(watch, now);
            watch->reply->cause = limit_passed(watch);
        }
    }
    return true;
}

static void end_all(watch *watch) {
    while (reap(watch)) {
        kill(-watch->child, SIGKILL);
        kill_descendants();
        poll(NULL, 0, 1);
    }
}

bool watch_run(const spawn_request *request, char *const *words, const char *folder,
               spawn_reply *reply) {
    double start = gb_now();
    watch watch = {.limits = &request->limits, .reply = reply, .last_sample_time = start};
    watch.child = start_program(request, words, folder, reply);
    if (reply->cause != STOP_NONE) {
        wait(NULL);
        return true;
    }
    bool wanted = await_end_or_limit(&watch);
    reply->usage.wall_seconds = gb_now() - start;
    end_all(&watch);
    raise_usage(&reply->usage, watch.reaped.cpu_seconds, watch.reaped.peak_bytes);
    if (reply->cause == STOP_NONE) {
        reply->cause = limit_passed(&watch);
    }
    return wanted;
}
