#include "bench/judge/test_files.h"

#include "bench/cli/fail.h"
#include "bench/core/files.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

typedef enum file_role { INPUT_FILE, ANSWER_FILE, ROLES } file_role;

/* The paths of a test's two files differ in one word, which stands between two patterns. */
typedef struct scheme {
    const char *before, *words[ROLES], *after;
} scheme;

#define STEM ".+\\."
#define FOLDERS "(?:.*/)?"
#define NUMBER "[-_.]?\\d+(?:\\.txt)?" /* without one, `info.txt` would be a test */

/* Where an input has several partners, the first here is its answer: a `.out` that lies beside a
 * `.ans` is what some program printed. */
static const scheme name_schemes[] = {
    {STEM, {"in", "ans"}, ""},
    {STEM, {"in", "sol"}, ""},
    {STEM, {"in", "out"}, ""},
    {STEM, {"IN", "OUT"}, ""},
    {STEM, {"in", "out"}, "\\.(?:txt|\\d+[a-z]*)"},
    {FOLDERS, {"in", "out"}, NUMBER},
    {FOLDERS, {"input", "output"}, NUMBER},
    {FOLDERS "\\d+", {"", ".a"}, ""},
};

#define NUMBERED_FILE "/[^/]*\\d[^/]*"

static const scheme folder_schemes[] = {
    {FOLDERS, {"in", "out"}, NUMBERED_FILE},
    {FOLDERS, {"input", "output"}, NUMBERED_FILE},
    {FOLDERS, {"inputs", "outputs"}, NUMBERED_FILE},
};

/* The partner's path, or null if `path` is not named for this role. */
static char *swap_word(const char *path, const scheme *way, file_role role) {
    if (!strstr(path, way->words[role])) {
        return NULL;
    }
    g_autofree char *pattern =
        g_strdup_printf("^(%s)\\Q%s\\E(%s)$", way->before, way->words[role], way->after);
    g_auto(GStrv) parts = g_regex_split_simple(pattern, path, G_REGEX_RAW, 0);
    return g_strv_length(parts) > 1 ? g_strconcat(parts[1], way->words[!role], parts[2], NULL)
                                    : NULL;
}

static char *in_partner_folder(const char *path, file_role role) {
    char *moved = NULL;
    for (size_t i = 0; !moved && i < GB_COUNT(folder_schemes); i++) {
        moved = swap_word(path, &folder_schemes[i], role);
    }
    return moved;
}

static void add_renamings(GPtrArray *names, const char *path, file_role role) {
    for (size_t i = 0; i < GB_COUNT(name_schemes); i++) {
        char *name = swap_word(path, &name_schemes[i], role);
        if (name) {
            g_ptr_array_add(names, name);
        }
    }
}

/* The paths that the partner of `path` may have; none if it is not named for this role. */
static GStrv partner_names(const char *path, file_role role) {
    GPtrArray *names = g_ptr_array_new();
    add_renamings(names, path, role);
    char *moved = in_partner_folder(path, role);
    if (moved) {
        add_renamings(names, moved, role);
        g_ptr_array_add(names, moved);
    }
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

/* Null at the top. A folder that only sets the inputs apart from the answers is no subtask. */
static char *subtask_folder(const char *input) {
    g_autofree char *moved = in_partner_folder(input, INPUT_FILE);
    g_autofree char *own = g_path_get_dirname(input);
    g_autofree char *folder = moved ? g_path_get_dirname(own) : g_strdup(own);
    return strcmp(folder, ".") == 0 ? NULL : g_steal_pointer(&folder);
}

/* Hidden files, and the parts of a Kattis package that hold inputs but no tests. */
static bool is_ignored(const char *path) {
    return g_regex_match_simple("(^|/)(\\.|(invalid_\\w+|\\w+_validators?|attachments)/)", path,
                                G_REGEX_RAW, 0);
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
    const char *answer = first_present(files, answers);
    if (inputs[0] && !answer) {
        if (!first_present(files, inputs) && strcmp(path, "a.out") != 0) {
            fail_unpaired(folder, path, "input", inputs);
        }
    } else if (answers[0]) {
        if (!answer && answers_needed) {
            fail_unpaired(folder, path, "answer", answers);
        }
        test_files pair = {g_strdup(path), g_strdup(answer), subtask_folder(path)};
        g_array_append_val(pairs, pair);
    }
}

static int natural_order(const void *first, const void *second) {
    return strverscmp(*(char *const *)first, *(char *const *)second);
}

static void clear_pair(void *pair) {
    g_free(((test_files *)pair)->input);
    g_free(((test_files *)pair)->answer);
    g_free(((test_files *)pair)->folder);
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
        if (!is_ignored(paths->pdata[i]) && !g_file_test(path, G_FILE_TEST_IS_DIR)) {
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
