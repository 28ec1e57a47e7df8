/* Misbehaves in the way that its first argument names. */
#include "bug.h"

#include <signal.h>
#include <unistd.h>

static const char *argument;

static void spin(void) {
    for (volatile unsigned turns = 0;; turns++) {
    }
}

static void sleep_for_ever(void) {
    signal(SIGTERM, SIG_IGN);
    for (;;) {
        pause();
    }
}

static void doze(void) {
    for (;;) {
        usleep(2000);
    }
}

static void print_for_ever(void) {
    signal(SIGXFSZ, SIG_IGN);
    for (;;) {
        puts("more and more and more and more and more and more and more and more");
    }
}

static void close_streams_and_spin(void) {
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    spin();
}

static size_t mebibytes_asked(void) {
    return strtoul(argument, NULL, 10) << 20;
}

static void touch(volatile char *bytes, size_t size) {
    for (size_t i = size; i >= 4096; i -= 4096) {
        bytes[i - 1] = 1;
    }
}

static void use_memory(void) {
    touch(malloc(mebibytes_asked()), mebibytes_asked());
}

static void hold_memory(void) {
    use_memory();
    sleep_for_ever();
}

static void use_stack(void) {
    touch(__builtin_alloca(mebibytes_asked()), mebibytes_asked());
}

static void chatter_and_abort(void) {
    static char chatter[1 << 20];
    memset(chatter, '.', sizeof chatter - 1);
    fprintf(stderr, "%s%slast words\n", chatter, chatter);
    abort();
}

static void spin_in_child(void) {
    if (fork() == 0) {
        spin();
    }
    sleep_for_ever();
}

/* Appends its own ID and the daemon's to the file that the second argument names. */
static void leave_daemon(void) {
    int ready[2];
    char byte = 0;
    if (pipe(ready) == 0 && fork() == 0) {
        pid_t parent = getppid();
        setsid();
        if (fork() == 0) {
            FILE *file = fopen(argument, "a");
            fprintf(file, "%d\n%d\n", parent, getpid());
            fclose(file);
            close(ready[1]);
            sleep_for_ever();
        }
        _exit(0);
    }
    close(ready[1]);
    while (read(ready[0], &byte, 1) > 0) {
    }
}

static void leave_daemon_and_sleep(void) {
    leave_daemon();
    sleep_for_ever();
}

int main(int argc, char **argv) {
    static const char *const names[] = {"spin",  "sleep",  "doze",   "print",
                                        "close", "memory", "hold",   "stack",
                                        "abort", "child",  "daemon", "daemon-and-sleep"};
    static void (*const habits[])(void) = {
        spin,         sleep_for_ever,        doze,      print_for_ever,    close_streams_and_spin,
        use_memory,   hold_memory,           use_stack, chatter_and_abort, spin_in_child,
        leave_daemon, leave_daemon_and_sleep};
    argument = argc > 2 ? argv[2] : "";
    habits[chosen_bug(argc, argv, names, sizeof names / sizeof *names)]();
    return 0;
}
