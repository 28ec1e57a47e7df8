/* Whole files. Each call fails with a message that names the path. */
#pragma once

#include "solvers/base/text.h"

#include <glib.h>

GBytes *read_file(const char *path);

/* Writes all of it or nothing: an interrupt or a full disk leaves an earlier file as it was.
 * Missing folders are made, and "-" is standard output. */
void write_file(const char *path, gb_span contents);

/* For a command that works long before it writes. `path` may be null. */
void require_writable(const char *path);

/* False if `first` is null. */
bool is_same_file(const char *first, const char *second);

void make_folder(const char *path);

/* The relative paths of all below a folder, each folder before its contents. Hidden folders and
 * those that cannot be read are left out, and links are followed. */
GPtrArray *list_tree(const char *folder);

static inline gb_span span_of_bytes(GBytes *bytes) {
    size_t length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    return (gb_span){data ? data : "", length};
}

static inline gb_span span_of_string(const GString *string) {
    return (gb_span){string->str, string->len};
}
