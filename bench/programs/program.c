#include "bench/programs/program.h"

#include "bench/programs/languages.h"
#include "bench/programs/words.h"

#include <errno.h>
#include <unistd.h>

struct program {
    GStrv words, neighbours;
    const language *language; /* null for an executable or a command */
};

static program *program_new(GStrv words, const language *language) {
    if (!words) {
        return NULL;
    }
    program *made = g_new(program, 1);
    *made = (program){words, language ? g_new0(char *, 1) : find_neighbours(words), language};
    return made;
}

void program_free(program *program) {
    if (program) {
        g_strfreev(program->words);
        g_strfreev(program->neighbours);
        g_free(program);
    }
}

static bool is_file(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static bool is_executable_file(const char *path) {
    return is_file(path) && access(path, X_OK) == 0;
}

static void explain_unrunnable(const char *name, gb_message *why) {
    if (is_file(name)) {
        g_autofree char *extensions = known_extensions();
        gb_message_set(why, "%s is neither executable nor a source file (%s)", name, extensions);
    } else if (g_file_test(name, G_FILE_TEST_IS_DIR)) {
        gb_message_set(why, "%s is a folder, not a command", name);
    } else {
        gb_message_set(why, "%s: no such file or command", name);
    }
}

/* As in a shell, PATH comes first; but a file here is found without its `./`. */
program *program_from_words(char *const *words, gb_message *why) {
    if (!words[0] || !words[0][0]) {
        gb_message_set(why, "the command is empty");
        return NULL;
    }
    g_autofree char *executable = find_on_path(words[0]);
    if (!executable && is_executable_file(words[0])) {
        executable = absolute_path(words[0]);
    }
    if (!executable) {
        explain_unrunnable(words[0], why);
        return NULL;
    }
    return program_new(anchor_words(executable, words), NULL);
}

static bool needs_shell(const char *spec, char *const *words) {
    static const char *const operators[] = {"|", "||", "&&", "<", ">", ">>", "2>", ";", NULL};
    for (; *words; words++) {
        g_autofree char *unquoted = g_strconcat(" ", *words, " ", NULL);
        if (g_strv_contains(operators, *words) && strstr(spec, unquoted)) {
            return true;
        }
    }
    return false;
}

static program *program_from_line(const char *spec, gb_message *why) {
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(spec, NULL, &words, NULL)) {
        gb_message_set(why, "'%s' is not a file, and as a command it is empty or has an open quote",
                       spec);
        return NULL;
    }
    if (needs_shell(spec, words)) {
        gb_message_set(why, "commands run without a shell; for this one write: -- sh -c '%s'",
                       spec);
        return NULL;
    }
    program *program = program_from_words(words, why);
    if (!program && words[1] && !g_file_test(words[0], G_FILE_TEST_EXISTS)) {
        gb_message_set(why, "%s: no such file, and no command '%s'", spec, words[0]);
    }
    return program;
}

program *program_build(const char *spec, gb_message *why) {
    const language *language = language_of(spec);
    if (language && access(spec, R_OK) != 0) {
        gb_message_set(why, "cannot read %s: %s", spec, strerror(errno));
        return NULL;
    }
    if (language) {
        return program_new(build_program(language, spec, why), language);
    }
    if (!is_file(spec)) {
        return program_from_line(spec, why);
    }
    if (!is_executable_file(spec)) {
        explain_unrunnable(spec, why);
        return NULL;
    }
    g_autofree char *path = absolute_path(spec);
    return program_from_words((char *[]){path, NULL}, why);
}

char *const *program_words(const program *program) {
    return program->words;
}

char *const *program_neighbours(const program *program) {
    return program->neighbours;
}

/* The runtime gets an eighth less than the limit, so that it notices an overflow by itself. */
char *program_stack_option(const program *program, const run_limits *limits) {
    const language *language = program->language;
    if (!language || !language->stack_option) {
        return NULL;
    }
    size_t kibibytes = CLAMP(stack_limit(limits) / 1024 / 8 * 7, 256, 1 << 20); /* Java's range */
    return g_strdup_printf("%s%zu%s", language->stack_option, kibibytes,
                           language->stack_unit ? language->stack_unit : "");
}

bool program_wants_json(const program *program) {
    return program->language && program->language->wants_json;
}

bool program_can_be_compiled(const char *spec) {
    const language *language = language_of(spec);
    g_autofree char *tool = language ? find_tool(language) : NULL;
    return tool != NULL;
}
