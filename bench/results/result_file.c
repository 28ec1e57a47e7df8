#include "bench/results/result_file.h"

#include "bench/core/files.h"
#include "bench/results/context.h"
#include "bench/results/fields.h"
#include "bench/results/layout.h"
#include "solvers/format/character.h"

#include <string.h>

enum { SIGNIFICANT_DIGITS = 7 };

static const char format_name[] = "gridbench-results";

json_t *result_file_new(const options *options) {
    return json_pack("{ss si so}", "format", format_name, "version", RESULT_FILE_VERSION, "context",
                     describe_context(options->line));
}

json_t *result_entry_for(const task *task, json_t *entry) {
    json_t *named = json_pack("{so so*}", "problem", json_from_text(task->problem->name),
                              "problem_file", task->source ? json_from_text(task->spec) : NULL);
    json_object_update_new(named, entry);
    return named;
}

static GString *text_of(const json_t *document) {
    g_autofree char *json =
        json_dumps(document, JSON_INDENT(1) | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    if (!json) {
        fail("out of memory for a result file");
    }
    return g_string_append_c(g_string_new(json), '\n');
}

void result_file_save(const json_t *document, const char *path) {
    g_autoptr(GString) text = text_of(document);
    write_file(path, span_of_string(text));
}

char *result_file_save_in(const json_t *document, out_folder *folder, const char *stem) {
    g_autoptr(GString) text = text_of(document);
    g_autofree char *base = out_folder_save(folder, stem, ".json", span_of_string(text));
    return g_strconcat(base, ".json", NULL);
}

static json_t *parse(const char *path) {
    g_autoptr(GBytes) contents = read_file(path);
    gb_span text = gb_without_byte_order_mark(span_of_bytes(contents));
    json_error_t error;
    json_t *document = json_loadb(text.bytes, text.length, JSON_REJECT_DUPLICATES, &error);
    if (!document) {
        fail("%s:%d:%d: damaged, or not a result file: %s", path, error.line, error.column,
             error.text);
    }
    return document;
}

json_t *result_file_load(const char *path) {
    json_t *document = parse(path);
    if (!text_is(document, "format", format_name)) {
        fail("%s is not a result file of gridbench", path);
    }
    json_int_t version = integer_at(document, "version");
    if (version > RESULT_FILE_VERSION) {
        fail("%s is from a newer gridbench: it has version %lld, and this one reads up to %d", path,
             version, RESULT_FILE_VERSION);
    }
    gb_message why;
    if (!check_layout(document, &why)) {
        fail("%s is damaged: %s", path, why.text);
    }
    return document;
}

json_t *json_from_span(gb_span text) {
    g_autofree char *valid = g_utf8_make_valid(text.bytes ? text.bytes : "", (gssize)text.length);
    return json_string(valid);
}

json_t *json_from_text(const char *text) {
    return json_from_span((gb_span){text, strlen(text)});
}
