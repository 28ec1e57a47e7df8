#include "bench/core/out_folder.h"

#include "bench/cli/fail.h"
#include "bench/core/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static char *make_new_folder(const char *command) {
    for (unsigned number = 1;; number++) {
        g_autofree char *path = g_strdup_printf("gridbench-%s-%u", command, number);
        if (mkdir(path, ACCESSPERMS) == 0) {
            return g_steal_pointer(&path);
        }
        if (errno != EEXIST) {
            fail("cannot make the folder %s: %s; choose one with --out", path, g_strerror(errno));
        }
    }
}

static void fill_claimed_file(const char *path, gb_span contents) {
    GError *error = NULL;
    if (!g_file_set_contents(path, contents.bytes, (gssize)contents.length, &error)) {
        unlink(path);
        fail("cannot write %s: %s", path, error->message);
    }
}

char *out_folder_save(out_folder *folder, const char *stem, const char *extension,
                      gb_span contents) {
    if (!folder->path) {
        folder->path =
            folder->requested ? g_strdup(folder->requested) : make_new_folder(folder->command);
        make_folder(folder->path);
    }
    g_autofree char *first = g_build_filename(folder->path, stem, NULL);
    for (unsigned number = 1;; number++) {
        g_autofree char *base =
            number == 1 ? g_strdup(first) : g_strdup_printf("%s-%u", first, number);
        g_autofree char *path = g_strconcat(base, extension, NULL);
        int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
        if (file >= 0) {
            close(file);
            fill_claimed_file(path, contents);
            return g_steal_pointer(&base);
        }
        if (errno != EEXIST) {
            fail("cannot write %s: %s", path, g_strerror(errno));
        }
    }
}
