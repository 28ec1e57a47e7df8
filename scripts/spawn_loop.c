/* spawn_loop COUNT INPUT PROGRAM: starts and waits for a program COUNT times, and does no more. */
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    if (argc < 4) {
        return 2;
    }
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, argv[2], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    for (long left = strtol(argv[1], NULL, 10); left > 0; left--) {
        pid_t child = 0;
        int status = 0;
        if (posix_spawn(&child, argv[3], &streams, NULL, argv + 3, environ) != 0 ||
            waitpid(child, &status, 0) != child || status != 0) {
            return 1;
        }
    }
    return 0;
}
