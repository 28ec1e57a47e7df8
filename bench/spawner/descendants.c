#include "bench/spawner/descendants.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_PROCESSES = 4096, PROC_TEXT_SIZE = 32 * 1024, PROC_PATH_SIZE = 320 };

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum { STATE_FIELD = 3, FIRST_TIME_FIELD = 14, LAST_TIME_FIELD = 17, RESIDENT_FIELD = 24 };

typedef struct tree {
    pid_t members[MOST_PROCESSES]; /* this process first, and parents before their children */
    size_t count;
    activity activity;
} tree;

/* The text lasts until the next call. It is empty if the process has gone. */
static const char *read_proc(const char *folder, const char *name) {
    static char text[PROC_TEXT_SIZE];
    char path[2 * PROC_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    ssize_t length = 0;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        length = read(file, text, sizeof text - 1);
        close(file);
    }
    text[length > 0 ? length : 0] = '\0';
    return text;
}

/* The second field is the program's name in brackets, and may hold anything. */
static const char *stat_field(const char *stat, int number) {
    const char *at = strrchr(stat, ')');
    for (int field = 2; at && field < number; field++) {
        at = strchr(at + 1, ' ');
    }
    return at ? at + 1 : "";
}

static activity thread_activity(const char *thread) {
    char state = *stat_field(read_proc(thread, "stat"), STATE_FIELD);
    if (state == 'R') {
        return RUNNABLE;
    }
    return state == 'D' ? IN_KERNEL_WAIT : ASLEEP;
}

static void add_children(tree *tree, const char *thread) {
    const char *at = read_proc(thread, "children");
    while (tree->count < MOST_PROCESSES) {
        char *end = NULL;
        long child = strtol(at, &end, 10);
        if (*end != ' ') { /* the list's end, or a number that the buffer cut short */
            return;
        }
        tree->members[tree->count++] = (pid_t)child;
        at = end + 1;
    }
}

static void visit_threads(tree *tree, pid_t process) {
    char path[PROC_PATH_SIZE];
    snprintf(path, sizeof path, "/proc/%d/task", process);
    DIR *threads = opendir(path);
    if (!threads) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(threads));) {
        if (entry->d_name[0] == '.') {
            continue;
        }
        snprintf(path, sizeof path, "/proc/%d/task/%s", process, entry->d_name);
        add_children(tree, path);
        if (process != tree->members[0] && tree->activity != RUNNABLE) {
            activity found = thread_activity(path);
            tree->activity = found > tree->activity ? found : tree->activity;
        }
    }
    closedir(threads);
}

static const tree *find_tree(void) {
    static tree found;
    found.members[0] = getpid();
    found.count = 1;
    found.activity = ASLEEP;
    for (size_t i = 0; i < found.count; i++) {
        visit_threads(&found, found.members[i]);
    }
    return &found;
}

static void add_usage(census *total, pid_t process) {
    char folder[PROC_PATH_SIZE];
    snprintf(folder, sizeof folder, "/proc/%d", process);
    const char *stat = read_proc(folder, "stat");
    for (int field = FIRST_TIME_FIELD; field <= LAST_TIME_FIELD; field++) {
        total->cpu_seconds += strtod(stat_field(stat, field), NULL) / (double)sysconf(_SC_CLK_TCK);
    }
    size_t pages = strtoul(stat_field(stat, RESIDENT_FIELD), NULL, 10);
    total->resident_bytes += pages * (size_t)sysconf(_SC_PAGESIZE);
}

/* Parents are read first, so a child that is reaped meanwhile is never counted twice. */
census count_descendants(void) {
    const tree *tree = find_tree();
    census total = {.activity = tree->activity};
    for (size_t i = 1; i < tree->count; i++) {
        add_usage(&total, tree->members[i]);
    }
    return total;
}

void kill_descendants(void) {
    const tree *tree = find_tree();
    for (size_t i = 1; i < tree->count; i++) {
        kill(tree->members[i], SIGKILL);
    }
}
