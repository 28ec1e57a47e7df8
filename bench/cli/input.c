#include "bench/cli/input.h"

#include "bench/cli/fail.h"
#include "solvers/base/grid.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define MIB ((size_t)1 << 20)
#define PREVIEW_SIZE MIB
#define LARGEST_UNPREVIEWED_FILE (64 * MIB)
#define LARGEST_INPUT (4096 * MIB) /* the largest grid, at four bytes a cell */
#define HUGE_PAGE (2 * MIB)

static bool is_standard_input(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

const char *input_name(const char *path) {
    return is_standard_input(path) ? "<stdin>" : path;
}

static int open_input(const char *path) {
    int file = is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        fail("cannot read %s: %s", path, strerror(errno));
    }
    return file;
}

/* 0 for a pipe or a terminal. */
static size_t known_size(int file) {
    struct stat status;
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
        return (size_t)status.st_size;
    }
    if (isatty(file)) {
        note("reading the input from the terminal; Ctrl-D ends it");
    }
    return 0;
}

/* Faulting pages in one by one takes longer than reading and solving, hence the hints. The kernel
 * also copies twice as fast, on some CPUs, to a block that starts a page. */
static char *allocate_pages(size_t size, bool will_be_filled) {
    size_t page = size >= HUGE_PAGE ? HUGE_PAGE : (size_t)getpagesize();
    size_t rounded = (size + page - 1) / page * page;
    char *block = aligned_alloc(page, rounded);
    if (block && (page == HUGE_PAGE || will_be_filled)) {
        madvise(block, rounded, page == HUGE_PAGE ? MADV_HUGEPAGE : MADV_POPULATE_WRITE);
    }
    return block;
}

/* Returns whether the file ended before the text held `capacity` bytes. */
static bool read_up_to(int file, const char *name, size_t size, size_t capacity, gb_text *text) {
    char *bytes = allocate_pages(capacity, size > 0);
    if (!bytes) {
        fail("%s: the input is too large for the memory available", name);
    }
    memcpy(bytes, gb_text_span(text).bytes, text->length);
    free(text->bytes);
    *text = (gb_text){bytes, text->length, capacity, false};
    while (text->length < capacity) {
        ssize_t count = read(file, text->bytes + text->length, capacity - text->length);
        if (count == 0) {
            return true;
        }
        if (count < 0 && errno != EINTR) {
            fail("cannot read %s: %s", name, strerror(errno));
        }
        text->length += count > 0 ? (size_t)count : 0;
    }
    return false;
}

static bool refuses(const gb_problem *problem, gb_input_reader *read, gb_dialect dialect,
                    gb_span text, gb_message *why) {
    gb_grid input = {0};
    gb_status status = read(problem, text, dialect, &input, why);
    if (status == GB_OK) {
        gb_grid_free(&input);
    }
    return status == GB_INVALID || status == GB_TOO_LARGE;
}

/* Cutting a text short makes faults of its own, but those move when it is cut elsewhere. */
static void preview(const gb_problem *problem, gb_input_reader *read, const char *name,
                    gb_dialect dialect, gb_span start) {
    gb_message half;
    gb_message whole;
    if (refuses(problem, read, dialect, (gb_span){start.bytes, start.length / 2}, &half) &&
        refuses(problem, read, dialect, start, &whole) && half.line > 0 &&
        half.line == whole.line && half.column == whole.column &&
        strcmp(half.text, whole.text) == 0) {
        fail_in_file(name, &whole);
    }
}

gb_text load_input(const gb_problem *problem, gb_input_reader *read, const char *path,
                   gb_dialect dialect) {
    const char *name = input_name(path);
    int file = open_input(path);
    size_t size = known_size(file);
    gb_text text = {0};
    /* A spare byte lets the last read see the end of the file. */
    size_t capacity = size > 0 && size <= LARGEST_UNPREVIEWED_FILE ? size + 1 : PREVIEW_SIZE;
    while (!read_up_to(file, name, size, capacity, &text)) {
        if (capacity == PREVIEW_SIZE) {
            preview(problem, read, name, dialect, gb_text_span(&text));
        }
        if (capacity >= LARGEST_INPUT || size >= LARGEST_INPUT) {
            fail("%s: the input is too large: the limit is %zu MiB", name, LARGEST_INPUT / MIB);
        }
        capacity = size >= capacity ? size + 1 : 2 * capacity;
    }
    if (!is_standard_input(path)) {
        close(file);
    }
    return text;
}

gb_grid parse_input(const gb_problem *problem, gb_input_reader *read, const char *path,
                    gb_dialect dialect, gb_span text) {
    gb_grid input = {0};
    gb_message why = {0};
    if (read(problem, text, dialect, &input, &why) != GB_OK) {
        fail_in_file(input_name(path), &why);
    }
    return input;
}

gb_grid read_input_file(const gb_problem *problem, const char *path, gb_dialect dialect) {
    gb_text text = load_input(problem, problem->read_input, path, dialect);
    gb_grid input = parse_input(problem, problem->read_input, path, dialect, gb_text_span(&text));
    gb_text_free(&text);
    return input;
}
