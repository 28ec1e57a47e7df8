#include "bench/programs/build.h"

#include "bench/cli/fail.h"
#include "bench/programs/languages.h"
#include "bench/programs/runner.h"
#include "bench/programs/scratch.h"
#include "bench/programs/words.h"
#include "solvers/format/character.h"

#include <stdio.h>

enum { MOST_LOG_LINES = 40, LONGEST_LOG_LINE = 400 };

static const run_limits build_limits = {
    .cpu_seconds = 60,
    .memory_bytes = (size_t)4 << 30,
    .output_bytes = (size_t)64 << 20,
};

void build_set(build *build, build_value which, char *value) {
    g_free(build->values[which]);
    build->values[which] = value;
}

bool build_failed(const GError *error, gb_message *why) {
    gb_message_set(why, "%s", error->message);
    return false;
}

/* Some compilers refuse a byte-order mark, or a comment that was saved in Latin-1. */
char *build_read_source(const build *build, gb_message *why) {
    g_autoptr(GError) error = NULL;
    g_autofree char *text = NULL;
    if (!g_file_get_contents(build->values[VALUE_SOURCE], &text, NULL, &error)) {
        build_failed(error, why);
        return NULL;
    }
    if (!g_utf8_validate(text, -1, NULL)) {
        return g_convert(text, -1, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
    }
    return g_strdup(gb_without_byte_order_mark((gb_span){text, strlen(text)}).bytes);
}

bool build_replace_source(build *build, const char *name, const char *text, gb_message *why) {
    g_autoptr(GError) error = NULL;
    build_set(build, VALUE_SOURCE, g_build_filename(build->values[VALUE_FOLDER], name, NULL));
    return g_file_set_contents(build->values[VALUE_SOURCE], text, -1, &error) ||
           build_failed(error, why);
}

static const char *fill_word(const build *build, const char *word) {
    static const char *const names[VALUE_COUNT] = {"{tool}", "{source}", "{folder}", "{product}"};
    for (size_t i = 0; i < VALUE_COUNT; i++) {
        if (strcmp(word, names[i]) == 0) {
            return build->values[i];
        }
    }
    return word;
}

static GStrv fill_words(const build *build, const char *const *pattern) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (; *pattern; pattern++) {
        g_strv_builder_add(words, fill_word(build, *pattern));
    }
    return g_strv_builder_end(words);
}

static bool choose_tool(build *build, const language *language, gb_message *why) {
    build->values[VALUE_TOOL] = find_tool(language);
    if (build->values[VALUE_TOOL]) {
        return true;
    }
    gb_message_set(why, "%s needs %s, which is not on PATH (on Debian or Ubuntu: apt install %s)",
                   build->spec, language->tools[0], language->package);
    return false;
}

static bool choose_paths(build *build, gb_message *why) {
    build->values[VALUE_SOURCE] = absolute_path(build->spec);
    build->values[VALUE_FOLDER] = scratch_folder_new(why);
    build->values[VALUE_PRODUCT] = g_build_filename(build->values[VALUE_FOLDER], "program", NULL);
    return build->values[VALUE_FOLDER] != NULL;
}

/* The first errors are the useful ones. One write keeps parallel builds' errors apart. */
static void show_log(const char *log) {
    g_auto(GStrv) lines = g_strsplit(log, "\n", MOST_LOG_LINES + 1);
    g_autoptr(GString) shown = g_string_new(NULL);
    for (size_t i = 0; lines[i] && (lines[i][0] || lines[i + 1]); i++) {
        g_string_append_printf(shown, "%.*s\n", LONGEST_LOG_LINE,
                               i < MOST_LOG_LINES ? lines[i] : "...");
    }
    fputs(shown->str, stderr);
}

static void show_command(const char *label, const build *build, char *const *words) {
    g_autofree char *line = command_line(words);
    note("%s %s: %s", label, build->spec, line);
}

static bool run_tool(build *build, const language *language, gb_message *why) {
    g_auto(GStrv) words = fill_words(build, language->build);
    if (strcmp(language->run[0], "{product}") == 0 || language->before_build) {
        show_command("building", build, words);
    }
    runner *runner = runner_new();
    const run_result *result = runner_run_tool(runner, words, &build_limits);
    build->log = g_strndup(result->output.bytes, result->output.length);
    bool built = result->verdict == VERDICT_ACCEPTED;
    if (!built) {
        show_log(build->log);
        gb_message_set(why, "%s does not compile (%s: %s)", build->spec, strrchr(words[0], '/') + 1,
                       result->reason.text);
    }
    runner_free(runner);
    return built;
}

GStrv build_program(const language *language, const char *spec, gb_message *why) {
    build build = {.spec = spec};
    bool built = choose_tool(&build, language, why) && choose_paths(&build, why) &&
                 (!language->before_build || language->before_build(&build, why)) &&
                 run_tool(&build, language, why) &&
                 (!language->after_build || language->after_build(&build, why));
    GStrv words = built ? fill_words(&build, language->run) : NULL;
    if (words && words[1]) {
        show_command("running", &build, words);
    }
    for (size_t i = 0; i < VALUE_COUNT; i++) {
        g_free(build.values[i]);
    }
    g_free(build.log);
    return words;
}
