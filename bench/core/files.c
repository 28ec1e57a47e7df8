#include "bench/core/files.h"

#include "bench/cli/fail.h"

#include <errno.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

GBytes *read_file(const char *path) {
    char *contents = NULL;
    size_t length = 0;
    GError *error = NULL;
    if (!g_file_get_contents(path, &contents, &length, &error)) {
        fail("%s", error->message);
    }
    return g_bytes_new_take(contents, length);
}

bool is_same_file(const char *first, const char *second) {
    struct stat a, b;
    return first && stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

void make_folder(const char *path) {
    if (g_mkdir_with_parents(path, ACCESSPERMS) != 0) {
        fail("cannot make the folder %s: %s", path, g_strerror(errno));
    }
}

/* Renaming over a device or a pipe would replace it. */
static bool is_special(const char *path) {
    struct stat existing;
    return stat(path, &existing) == 0 && !S_ISREG(existing.st_mode);
}

static void write_in_place(const char *path, gb_span contents) {
    FILE *file = fopen(path, "we");
    if (!file || fwrite(contents.bytes, 1, contents.length, file) != contents.length ||
        fclose(file) != 0) {
        fail("cannot write %s: %s", path, g_strerror(errno));
    }
}

/* /dev/stdout may lead to a log that the shell appends to, which must not be replaced. */
static FILE *own_stream(const char *path) {
    if (strcmp(path, "-") == 0 || is_same_file(path, "/dev/stdout")) {
        return stdout;
    }
    return is_same_file(path, "/dev/stderr") ? stderr : NULL;
}

static void require_writable_file(const char *path) {
    if (g_file_test(path, G_FILE_TEST_IS_DIR) || g_str_has_suffix(path, "/")) {
        fail("cannot write %s: %s", path, g_strerror(EISDIR));
    }
    g_autofree char *link_target = realpath(path, NULL);
    g_autofree char *folder = g_path_get_dirname(link_target ? link_target : path);
    make_folder(folder);
    if ((link_target && access(path, W_OK) != 0) ||
        (!is_special(path) && access(folder, W_OK) != 0)) {
        fail("cannot write %s: %s", path, g_strerror(errno));
    }
}

void require_writable(const char *path) {
    if (path && !own_stream(path)) {
        require_writable_file(path);
    }
}

void write_file(const char *path, gb_span contents) {
    FILE *stream = own_stream(path);
    if (stream) {
        if (fwrite(contents.bytes, 1, contents.length, stream) != contents.length) {
            fail("cannot write %s: %s", path, g_strerror(errno));
        }
        return;
    }
    require_writable_file(path);
    if (is_special(path)) {
        write_in_place(path, contents);
        return;
    }
    g_autofree char *link_target = realpath(path, NULL);
    GError *error = NULL;
    if (!g_file_set_contents(link_target ? link_target : path, contents.bytes,
                             (gssize)contents.length, &error)) {
        fail("cannot write %s: %s", path, error->message);
    }
}

static int by_name(const FTSENT **first, const FTSENT **second) {
    return strcmp((*first)->fts_name, (*second)->fts_name);
}

GPtrArray *list_tree(const char *folder) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *root = g_strconcat(folder, "/.", NULL);
    FTS *walk = fts_open((char *[]){root, NULL}, FTS_LOGICAL, by_name);
    if (!walk) {
        fail("cannot read %s: %s", folder, strerror(errno));
    }
    for (FTSENT *entry; (entry = fts_read(walk));) {
        bool is_folder = entry->fts_info == FTS_D && entry->fts_level > FTS_ROOTLEVEL;
        if (is_folder && entry->fts_name[0] == '.') {
            fts_set(walk, entry, FTS_SKIP);
        } else if (is_folder || entry->fts_info == FTS_F) {
            g_ptr_array_add(paths, g_strdup(entry->fts_path + strlen(root) + 1));
        }
    }
    fts_close(walk);
    return paths;
}
