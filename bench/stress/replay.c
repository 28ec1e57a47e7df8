#include "bench/stress/replay.h"

#include <glib.h>
#include <string.h>

static void add_word(GString *line, const char *word) {
    static const char harmless[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+,-./:=@_";
    bool needs_quotes = !*word || word[strspn(word, harmless)] != '\0';
    g_autofree char *quoted = needs_quotes ? g_shell_quote(word) : g_strdup(word);
    g_string_append_printf(line, " %s", quoted);
}

static void add_option(GString *line, const char *name, const char *value) {
    add_word(line, name);
    add_word(line, value);
}

static void add_bytes_option(GString *line, const char *name, size_t bytes) {
    static const size_t mebibyte = 1 << 20;
    if (bytes > 0) {
        bool whole = bytes % mebibyte == 0;
        g_string_append_printf(line, " %s %zu%s", name, whole ? bytes / mebibyte : bytes,
                               whole ? "M" : "B");
    }
}

static void add_options_that_affect_the_verdict(GString *line, const options *options) {
    for (size_t i = 0; i < options->variants.count; i++) {
        add_option(line, "--variant", options->variants.words[i]);
    }
    if (options->reference) {
        add_option(line, "--ref", options->reference);
    }
    if (options->json) {
        add_word(line, "--json");
    }
    if (options->time_limit.given) {
        g_string_append_printf(line, " --time-limit %gs", options->time_limit.value);
    }
    add_bytes_option(line, "--memory-limit", options->memory_limit);
    add_bytes_option(line, "--stack-limit", options->stack_limit);
}

char *replay_command(const task *task, const options *options, const char *case_name) {
    GString *line = g_string_new(NULL);
    add_word(line, options->line[0]);
    add_word(line, "fuzz");
    add_word(line, task->spec);
    for (size_t i = 1; i < options->operand_count; i++) {
        add_word(line, options->operands[i]);
    }
    add_option(line, "--case", case_name);
    add_options_that_affect_the_verdict(line, options);
    if (options->trailing_command) {
        add_word(line, "--");
        for (char *const *word = options->trailing_command; *word; word++) {
            add_word(line, *word);
        }
    }
    return g_strchug(g_string_free(line, false));
}
