#include "bench/judge/test_files.h"

#include "bench/cli/fail.h"
#include "bench/core/files.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

/* A name is a prefix, a stem and a suffix; the two files of a test share their stem. */
typedef struct scheme {
    const char *input_prefix, *input_suffix, *answer_prefix, *answer_suffix;
} scheme;

/* Where an input has several partners, the first here is its answer: a `.out` that lies beside a
 * `.ans` is what some program printed. */
static const scheme schemes[] = {
    {"", ".in", "", ".ans"}, {"", ".in", "", ".sol"},     {"", ".in", "", ".out"},
    {"in", "", "out", ""},   {"input", "", "output", ""},
};

/* The path with one pair of affixes changed for another, or null if it does not have the first. A
 * prefix counts only before a number, so that `info.txt` is no test. */
static char *swap_affixes(const char *path, const char *prefix, const char *suffix,
                          const char *new_prefix, const char *new_suffix) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    if (name[0] == '.' || !g_str_has_prefix(name, prefix) || !g_str_has_suffix(name, suffix)) {
        return NULL;
    }
    const char *stem = name + strlen(prefix);
    if (prefix[0] && !g_regex_match_simple("^[-_.]?\\d+(\\.txt)?$", stem, G_REGEX_RAW, 0)) {
        return NULL;
    }
    return g_strdup_printf("%.*s%s%.*s%s", (int)(name - path), path, new_prefix,
                           (int)(strlen(stem) - strlen(suffix)), stem, new_suffix);
}

typedef enum file_role { INPUT_FILE, ANSWER_FILE } file_role;

/* The names that the partner of `path` may have; none if it is not named for this role. */
static GStrv partner_names(const char *path, file_role role) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const scheme *way = schemes; way < schemes + GB_COUNT(schemes); way++) {
        g_autofree char *name = role == INPUT_FILE
                                    ? swap_affixes(path, way->input_prefix, way->input_suffix,
                                                   way->answer_prefix, way->answer_suffix)
                                    : swap_affixes(path, way->answer_prefix, way->answer_suffix,
                                                   way->input_prefix, way->input_suffix);
        if (name) {
            g_strv_builder_add(names, name);
        }
    }
    return g_strv_builder_end(names);
}

static const char *first_present(GHashTable *files, char *const *names) {
    while (*names && !g_hash_table_contains(files, *names)) {
        names++;
    }
    return *names;
}

static _Noreturn void fail_unpaired(const char *folder, const char *path, const char *lacking,
                                    GStrv names) {
    char list[PATH_MAX];
    char *joined = g_strjoinv(" or ", names);
    g_strlcpy(list, joined, sizeof list);
    g_free(joined);
    fail("%s/%s has no %s: expected %s", folder, path, lacking, list);
}

static void pair_file(const char *folder, const char *path, GHashTable *files, bool answers_needed,
                      GArray *pairs) {
    g_auto(GStrv) answers = partner_names(path, INPUT_FILE);
    g_auto(GStrv) inputs = partner_names(path, ANSWER_FILE);
    if (answers[0]) {
        const char *answer = first_present(files, answers);
        if (!answer && answers_needed) {
            fail_unpaired(folder, path, "answer", answers);
        }
        g_array_append_vals(pairs, &(test_files){g_strdup(path), g_strdup(answer)}, 1);
    } else if (inputs[0] && !first_present(files, inputs) && strcmp(path, "a.out") != 0) {
        fail_unpaired(folder, path, "input", inputs);
    }
}

static int natural_order(const void *first, const void *second) {
    return strverscmp(*(char *const *)first, *(char *const *)second);
}

static void clear_pair(void *pair) {
    g_free(((test_files *)pair)->input);
    g_free(((test_files *)pair)->answer);
}

GArray *find_test_files(const char *folder, bool answers_needed) {
    DIR *readable = opendir(folder);
    if (!readable) {
        fail("cannot read the folder %s: %s", folder, strerror(errno));
    }
    closedir(readable);
    g_autoptr(GPtrArray) paths = list_tree(folder);
    g_ptr_array_sort(paths, natural_order);
    g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < paths->len; i++) {
        g_autofree char *path = g_build_filename(folder, paths->pdata[i], NULL);
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            g_hash_table_add(files, paths->pdata[i]);
        }
    }
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(test_files));
    g_array_set_clear_func(pairs, clear_pair);
    for (size_t i = 0; i < paths->len; i++) {
        if (g_hash_table_contains(files, paths->pdata[i])) {
            pair_file(folder, paths->pdata[i], files, answers_needed, pairs);
        }
    }
    if (pairs->len == 0) {
        fail("%s holds no tests: expected in1 with out1, or 1.in with 1.ans, 1.sol or 1.out",
             folder);
    }
    return pairs;
}
