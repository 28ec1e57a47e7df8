/* Where `fuzz` and `worst` save their files. Names are claimed atomically, so that nothing earlier
 * is overwritten, even by shards that share the folder. */
#pragma once

#include "solvers/base/text.h"

typedef struct out_folder {
    const char *command;   /* names a new folder */
    const char *requested; /* --out, or null for a new folder */
    char *path;            /* made on first use */
} out_folder;

/* Writes FOLDER/STEM.EXTENSION, or STEM-2 and so on if that is taken. Returns its path without
 * the extension, for the caller to free. */
char *out_folder_save(out_folder *folder, const char *stem, const char *extension,
                      gb_span contents);
