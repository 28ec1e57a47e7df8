/* Result files: versioned JSON, laid out as docs/result-files.md says. */
#pragma once

#include "bench/core/out_folder.h"
#include "bench/core/task.h"

#include <jansson.h>

enum { RESULT_FILE_VERSION = 1 };

/* A document with its format, version and context, to which a command adds its section. */
json_t *result_file_new(const options *options);

/* Takes over `entry`, and returns it led by the keys that name its problem. */
json_t *result_entry_for(const task *task, json_t *entry);

/* Writes it whole or not at all. */
void result_file_save(const json_t *document, const char *path);
/* The same under a name that is free. Returns the path, for the caller to free. */
char *result_file_save_in(const json_t *document, out_folder *folder, const char *stem);

/* Fails with a message if the file is damaged, is no result file or is from a newer version. What
 * it returns has passed check_layout. */
json_t *result_file_load(const char *path);

/* A JSON string of any bytes: what is not UTF-8 becomes U+FFFD. */
json_t *json_from_span(gb_span text);
json_t *json_from_text(const char *text);
