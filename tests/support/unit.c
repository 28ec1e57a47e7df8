#include "tests/support/unit.h"

#include <glib.h>

char *read_public_data(const char *relative_path) {
    const char *folder = g_getenv("GRIDBENCH_DATA");
    char *path = g_build_filename(folder ? folder : ".", relative_path, NULL);
    char *text = NULL;
    gboolean found = g_file_get_contents(path, &text, NULL, NULL);
    g_free(path);
    if (!found) {
        print_message("skipped: the public data file %s is absent\n", relative_path);
        skip();
    }
    return text;
}
