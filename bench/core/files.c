#include "bench/core/files.h"

#include "bench/cli/fail.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

GBytes *read_file(const char *path) {
    char *contents = NULL;
    size_t length = 0;
    GError *error = NULL;
    if (!g_file_get_contents(path, &contents, &length, &error)) {
        fail("%s", error->message);
    }
    return g_bytes_new_take(contents, length);
}

void make_folder(const char *path) {
    if (g_mkdir_with_parents(path, ACCESSPERMS) != 0) {
        fail("cannot make the folder %s: %s", path, g_strerror(errno));
    }
}

/* Renaming over a device or a pipe, such as /dev/stdout, would replace it. */
static void write_in_place(const char *path, gb_span contents) {
    FILE *file = fopen(path, "we");
    if (!file || fwrite(contents.bytes, 1, contents.length, file) != contents.length ||
        fclose(file) != 0) {
        fail("cannot write %s: %s", path, g_strerror(errno));
    }
}

void write_file(const char *path, gb_span contents) {
    struct stat existing;
    if (stat(path, &existing) == 0 && !S_ISREG(existing.st_mode)) {
        write_in_place(path, contents);
        return;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    make_folder(folder);
    g_autofree char *link_target = realpath(path, NULL);
    GError *error = NULL;
    if (!g_file_set_contents(link_target ? link_target : path, contents.bytes,
                             (gssize)contents.length, &error)) {
        fail("cannot write %s: %s", path, error->message);
    }
}
