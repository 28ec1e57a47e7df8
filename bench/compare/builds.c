#include "bench/compare/builds.h"

#include "bench/compare/comparison.h"
#include "bench/core/files.h"

#include <string.h>

/* Linking the module records the SHA-256 of the build's library, and then of each source file. */
static const char module_name[] = "libexec/gridbench/kernels.so", record_name[] = "kernels.sha256";

typedef struct build {
    const char *folder;
    char **record;      /* lines of "DIGEST  PATH" */
    const char *edited; /* a source file that has changed since; or null */
} build;

bool is_build_folder(const char *path) {
    g_autofree char *cache = g_build_filename(path, "CMakeCache.txt", NULL);
    g_autofree char *text = NULL;
    return g_file_get_contents(cache, &text, NULL, NULL) &&
           strstr(text, "\nCMAKE_PROJECT_NAME:STATIC=gridbench\n");
}

static const char *path_in_line(const char *line) {
    const char *gap = strstr(line, "  ");
    return gap ? gap + 2 : "";
}

/* A build may outlive its source, so a file that is gone has not changed. */
static bool has_changed(const build *build, const char *line) {
    g_autofree char *folder = g_canonicalize_filename(build->folder, NULL);
    g_autofree char *path = g_canonicalize_filename(path_in_line(line), folder);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return false;
    }
    g_autoptr(GBytes) contents = read_file(path);
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
    return !g_str_has_prefix(line, digest);
}

static _Noreturn void fail_stale(const build *build, const char *changed) {
    fail("%s is out of date, as %s has changed; run: cmake --build %s", build->folder, changed,
         build->folder);
}

static build inspect(const char *folder, const char *module) {
    g_autofree char *record_path = g_build_filename(folder, record_name, NULL);
    g_autofree char *record = NULL;
    if (!is_build_folder(folder)) {
        fail("%s is not a CMake build folder of gridbench; programs need --problem", folder);
    }
    if (!g_file_test(module, G_FILE_TEST_EXISTS) ||
        !g_file_get_contents(record_path, &record, NULL, NULL) || !strchr(record, '\n')) {
        fail("%s has not built its kernels; run: cmake --build %s", folder, folder);
    }
    build found = {folder, g_strsplit(g_strchomp(record), "\n", 0), NULL};
    if (has_changed(&found, found.record[0])) {
        fail_stale(&found, "its library");
    }
    for (char **line = found.record + 1; *line && !found.edited; line++) {
        found.edited = has_changed(&found, *line) ? path_in_line(*line) : NULL;
    }
    return found;
}

/* Two builds of one folder at different times: at least one is bound to be behind it. */
static bool are_snapshots(const build *old, const build *new) {
    bool same_folder = false;
    for (char **line = old->record + 1; *line; line++) {
        same_folder |= strcmp(path_in_line(*line), new->edited) == 0;
    }
    return same_folder && !g_strv_equal((const char *const *)old->record + 1,
                                        (const char *const *)new->record + 1);
}

char **find_build_modules(char *const *folders) {
    char **modules = g_new0(char *, SIDES + 1);
    build builds[SIDES];
    for (side which = OLD; which < SIDES; which++) {
        modules[which] = g_build_filename(folders[which], module_name, NULL);
        builds[which] = inspect(folders[which], modules[which]);
    }
    if (builds[NEW].edited && !are_snapshots(&builds[OLD], &builds[NEW])) {
        fail_stale(&builds[NEW], builds[NEW].edited);
    }
    for (side which = OLD; which < SIDES; which++) {
        if (builds[which].edited) {
            note("comparing %s as it was built, before %s changed", folders[which],
                 builds[which].edited);
        }
        g_strfreev(builds[which].record);
    }
    return modules;
}
