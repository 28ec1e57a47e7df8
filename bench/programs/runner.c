#include "bench/programs/runner.h"

#include "bench/programs/ending.h"
#include "bench/programs/scratch.h"
#include "bench/spawner/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* The standard streams are files in memory, so no pipe can fill or break, and nothing has to wake
 * while a program runs. */
struct runner {
    pid_t spawner; /* 0 until the first run */
    char *folder;
    int control, input_file, output_file, errors_file;
    gb_text packet, output, errors;
    run_result result;
};

runner *runner_new(void) {
    runner *runner = g_new0(struct runner, 1);
    runner->control = runner->input_file = runner->output_file = runner->errors_file = -1;
    return runner;
}

static void close_file(int *file) {
    if (*file >= 0) {
        close(*file);
    }
    *file = -1;
}

static void stop_spawner(runner *runner) {
    if (runner->spawner) {
        shutdown(runner->control, SHUT_RDWR);
        TEMP_FAILURE_RETRY(waitpid(runner->spawner, NULL, 0));
    }
    runner->spawner = 0;
    close_file(&runner->control);
    close_file(&runner->input_file);
    close_file(&runner->output_file);
    close_file(&runner->errors_file);
    g_clear_pointer(&runner->folder, g_free);
}

void runner_free(runner *runner) {
    if (runner) {
        stop_spawner(runner);
        gb_text_free(&runner->packet);
        gb_text_free(&runner->output);
        gb_text_free(&runner->errors);
        g_free(runner);
    }
}

static bool failed_to(runner *runner, const char *action) {
    gb_message_set(&runner->result.reason, "cannot %s: %s", action, strerror(errno));
    return false;
}

static bool start_spawner(runner *runner) {
    int ends[2];
    if ((runner->input_file = memfd_create("input", MFD_CLOEXEC)) < 0 ||
        (runner->output_file = memfd_create("output", MFD_CLOEXEC)) < 0 ||
        (runner->errors_file = memfd_create("errors", MFD_CLOEXEC)) < 0 ||
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        return failed_to(runner, "make a program's streams");
    }
    runner->control = ends[0];
    runner->folder = scratch_folder_new(&runner->result.reason);
    if (runner->folder) {
        int files[] = {ends[1], runner->input_file, runner->output_file, runner->errors_file};
        runner->spawner = scratch_start_spawner(runner->folder, files, &runner->result.reason);
    }
    close(ends[1]);
    return runner->spawner != 0;
}

/* A program shares the file's offset and flags with us, and may have left them in any state. */
static bool refill(int file, gb_span contents, int flags) {
    if (fcntl(file, F_SETFL, flags) != 0 || ftruncate(file, (off_t)contents.length) != 0) {
        return false;
    }
    for (size_t done = 0; done < contents.length;) {
        ssize_t count = pwrite(file, contents.bytes + done, contents.length - done, (off_t)done);
        if (count <= 0) {
            return false;
        }
        done += (size_t)count;
    }
    return lseek(file, 0, SEEK_SET) == 0;
}

static bool prepare_streams(runner *runner, gb_span input) {
    return (refill(runner->input_file, input, 0) &&
            refill(runner->output_file, (gb_span){0}, O_APPEND) &&
            refill(runner->errors_file, (gb_span){0}, O_APPEND)) ||
           failed_to(runner, "store a program's input");
}

static bool link_neighbours(runner *runner, char *const *paths) {
    for (; paths && *paths; paths++) {
        g_autofree char *link = g_strconcat(runner->folder, strrchr(*paths, '/'), NULL);
        if (symlink(*paths, link) != 0) {
            return failed_to(runner, "make a link in the scratch folder");
        }
    }
    return true;
}

static bool exchange(runner *runner, spawn_reply *reply) {
    const gb_text *packet = &runner->packet;
    if (packet->failed || packet->length > MOST_COMMAND_BYTES) {
        errno = E2BIG;
        return failed_to(runner, "start the program");
    }
    if (send(runner->control, packet->bytes, packet->length, MSG_NOSIGNAL) < 0 ||
        TEMP_FAILURE_RETRY(recv(runner->control, reply, sizeof *reply, 0)) != sizeof *reply) {
        gb_message_set(&runner->result.reason, "the process that watches the program has ended");
        return false;
    }
    return true;
}

typedef enum file_end { FILE_START, FILE_END } file_end;

static bool read_back(int file, file_end end, size_t most, gb_text *text) {
    size_t size = (size_t)lseek(file, 0, SEEK_END);
    size_t length = MIN(size, most);
    size_t offset = end == FILE_END ? size - length : 0;
    text->length = 0;
    text->failed = false;
    char *bytes = length > 0 ? gb_text_extend(text, length) : NULL;
    for (size_t done = 0; bytes && done < length;) {
        ssize_t count = pread(file, bytes + done, length - done, (off_t)(offset + done));
        if (count <= 0) {
            return false;
        }
        done += (size_t)count;
    }
    return !text->failed;
}

static bool collect_streams(runner *runner, const run_limits *limits) {
    size_t most_output = limits->output_bytes ? limits->output_bytes : G_MAXSIZE;
    if (!read_back(runner->output_file, FILE_START, most_output, &runner->output) ||
        !read_back(runner->errors_file, FILE_END, ERRORS_KEPT, &runner->errors)) {
        return failed_to(runner, "read a program's output");
    }
    runner->result.output = gb_text_span(&runner->output);
    runner->result.errors = gb_text_span(&runner->errors);
    return true;
}

static void begin_packet(runner *runner, const run_limits *limits, bool errors_to_output) {
    spawn_request request = {*limits, errors_to_output};
    runner->packet.length = 0;
    gb_text_append(&runner->packet, &request, sizeof request);
}

static void add_words(runner *runner, char *const *words) {
    for (; words && *words; words++) {
        gb_text_append(&runner->packet, *words, strlen(*words) + 1);
    }
}

static const run_result *run_packet(runner *runner, char *const *neighbours, gb_span input,
                                    const run_limits *limits) {
    runner->result = (run_result){
        .verdict = VERDICT_HARNESS_ERROR, .exit_code = -1, .output = {"", 0}, .errors = {"", 0}};
    spawn_reply reply;
    if ((runner->spawner || start_spawner(runner)) && prepare_streams(runner, input) &&
        link_neighbours(runner, neighbours) && exchange(runner, &reply) &&
        collect_streams(runner, limits)) {
        const char *name = runner->packet.bytes + sizeof(spawn_request);
        describe_ending(&reply, name, limits, &runner->result);
    } else {
        stop_spawner(runner);
    }
    scratch_halt_if_ending();
    return &runner->result;
}

const run_result *runner_run(runner *runner, const program *program, char *const *arguments,
                             gb_span input, const run_limits *limits) {
    char *const *words = program_words(program);
    g_autofree char *stack_option = program_stack_option(program, limits);
    begin_packet(runner, limits, false);
    add_words(runner, (char *[]){words[0], stack_option, NULL});
    add_words(runner, words + 1);
    add_words(runner, arguments);
    return run_packet(runner, program_neighbours(program), input, limits);
}

const run_result *runner_run_around(runner *runner, char *const *words, const program *program,
                                    const run_limits *limits) {
    begin_packet(runner, limits, false);
    add_words(runner, words);
    return run_packet(runner, program_neighbours(program), (gb_span){0}, limits);
}

const run_result *runner_run_tool(runner *runner, char *const *words, const run_limits *limits) {
    begin_packet(runner, limits, true);
    add_words(runner, words);
    return run_packet(runner, NULL, (gb_span){0}, limits);
}
