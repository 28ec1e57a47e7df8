#include "bench/programs/words.h"

#include <stdbool.h>
#include <string.h>

/* What may stand beside a file's name inside a word, such as a script or a list of paths. */
#define NAME_BOUNDS " \t\n\"'`=:;,<>|&()/"

char *absolute_path(const char *path) {
    if (g_path_is_absolute(path)) {
        return g_strdup(path);
    }
    g_autofree char *here = g_get_current_dir();
    return g_build_filename(here, g_str_has_prefix(path, "./") ? path + 2 : path, NULL);
}

char *find_on_path(const char *name) {
    g_autofree char *found = g_find_program_in_path(name);
    return found ? absolute_path(found) : NULL;
}

/* A bare name that happens to be a file's may be meant as text, and `.` is a filter to jq. After
 * `-c` comes a script, where a path with a space would fall apart. Links serve those. */
static bool is_surely_path(const char *word, const char *previous) {
    static const char *const before_folders[] = {"-cp", "-classpath", "--class-path", "-C",
                                                 "-I",  "-L",         "run",          NULL};
    if (strcmp(word, ".") == 0) {
        return g_strv_contains(before_folders, previous);
    }
    bool reachable_by_link = !g_str_has_prefix(word, "..");
    if (word[0] == '-' || (strcmp(previous, "-c") == 0 && reachable_by_link)) {
        return false;
    }
    return strpbrk(word, "./") && g_file_test(word, G_FILE_TEST_EXISTS);
}

static char *anchor_word(const char *word, const char *previous) {
    if (is_surely_path(word, previous)) {
        return absolute_path(word);
    }
    const char *equals = word[0] == '-' ? strchr(word, '=') : NULL;
    if (equals && is_surely_path(equals + 1, "")) {
        g_autofree char *value = absolute_path(equals + 1);
        return g_strdup_printf("%.*s=%s", (int)(equals - word), word, value);
    }
    return g_strdup(word);
}

GStrv anchor_words(const char *executable, char *const *words) {
    GPtrArray *anchored = g_ptr_array_new();
    g_ptr_array_add(anchored, g_strdup(executable));
    for (size_t i = 1; words[i]; i++) {
        g_ptr_array_add(anchored, anchor_word(words[i], words[i - 1]));
    }
    g_ptr_array_add(anchored, NULL);
    return (GStrv)g_ptr_array_free(anchored, FALSE);
}

static bool starts_relative_path(const char *word, const char *at) {
    if (at - word >= 2 && strncmp(at - 2, "./", 2) == 0) {
        at -= 2;
    }
    return at == word || (at[-1] != '/' && strchr(NAME_BOUNDS, at[-1]));
}

static bool mentions(const char *word, const char *name) {
    for (const char *at = strstr(word, name); at; at = strstr(at + 1, name)) {
        if (starts_relative_path(word, at) && strchr(NAME_BOUNDS, at[strlen(name)])) {
            return true;
        }
    }
    return false;
}

/* `java Main` and `python3 -m main` name their code without its extension. */
static bool is_wanted(const char *name, char *const *words) {
    bool is_class = g_str_has_suffix(name, ".class");
    g_autofree char *stem = g_strndup(name, strcspn(name, "."));
    for (size_t i = 1; words[i]; i++) {
        bool is_module = g_str_has_suffix(name, ".py") && strcmp(words[i - 1], "-m") == 0;
        if (mentions(words[i], name) || (is_module && strcmp(words[i], stem) == 0)) {
            return true;
        }
    }
    return is_class && g_str_has_suffix(words[0], "/java");
}

GStrv find_neighbours(char *const *words) {
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_autoptr(GDir) here = words[1] ? g_dir_open(".", 0, NULL) : NULL;
    for (const char *name; here && (name = g_dir_read_name(here));) {
        if (is_wanted(name, words)) {
            g_autofree char *path = absolute_path(name);
            g_strv_builder_add(paths, path);
        }
    }
    return g_strv_builder_end(paths);
}

char *command_line(char *const *words) {
    GString *line = g_string_new(NULL);
    for (size_t i = 0; words[i]; i++) {
        bool plain = g_regex_match_simple("^[\\w@%+=:,./-]+\\z", words[i], G_REGEX_RAW, 0);
        g_autofree char *word = plain ? g_strdup(words[i]) : g_shell_quote(words[i]);
        g_string_append_printf(line, "%s%s", i > 0 ? " " : "", word);
    }
    return g_string_free(line, FALSE);
}
