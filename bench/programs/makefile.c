#include "bench/programs/makefile.h"

#include "bench/core/files.h"

#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

/* Every copy gets this time, so make sees no clock skew and what it wrote is plain to see. */
enum { TIME_OF_COPIES = 1000000000 };

#define MOST_COPIED_BYTES ((off_t)256 << 20)

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}

/* An unpacked archive often has its Makefile a folder or two down. Null if there is none, or if two
 * are as near the top as each other. */
static char *folder_of_makefile(const char *top) {
    enum { TOO_DEEP = 4 };
    g_autoptr(GPtrArray) names = list_tree(top);
    g_autofree char *nearest = NULL;
    size_t least_depth = TOO_DEEP;
    for (size_t i = 0; i < names->len; i++) {
        if (!matches("(^|/)(GNUm|[Mm])akefile$", names->pdata[i])) {
            continue;
        }
        g_auto(GStrv) steps = g_strsplit(names->pdata[i], "/", -1);
        g_autofree char *folder = g_path_get_dirname(names->pdata[i]);
        size_t depth = g_strv_length(steps);
        if (depth < least_depth || (depth == least_depth && g_strcmp0(folder, nearest) != 0)) {
            g_free(nearest);
            nearest = depth < least_depth ? g_steal_pointer(&folder) : NULL;
            least_depth = depth;
        }
    }
    return nearest ? g_canonicalize_filename(nearest, top) : NULL;
}

/* Left in, these could pass for up to date, and yesterday's program would be tested. */
static bool is_compiled(const char *name, const char *bytes, size_t length) {
    static const char *const magics[] = {ELFMAG, "\xCF\xFA\xED\xFE" /* macOS */, "MZ\x90"};
    for (size_t i = 0; i < GB_COUNT(magics); i++) {
        if (length >= strlen(magics[i]) && memcmp(bytes, magics[i], strlen(magics[i])) == 0) {
            return !matches("\\.so(\\.|$)", name);
        }
    }
    return matches("\\.(o|gch|class)$", name);
}

static bool copy_file(const char *from, const char *to, mode_t mode, gb_message *why) {
    g_autoptr(GError) error = NULL;
    g_autofree char *bytes = NULL;
    size_t length = 0;
    if (!g_file_get_contents(from, &bytes, &length, &error)) {
        return build_failed(error, why);
    }
    if (is_compiled(from, bytes, length)) {
        return true;
    }
    if (!g_file_set_contents_full(to, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE,
                                  (int)(S_IRUSR | S_IWUSR | (mode & S_IXUSR)), &error)) {
        return build_failed(error, why);
    }
    const struct timespec times[] = {{TIME_OF_COPIES, 0}, {TIME_OF_COPIES, 0}};
    utimensat(AT_FDCWD, to, times, 0);
    return true;
}

static bool copy_entry(const build *build, const char *name, off_t *total, gb_message *why) {
    g_autofree char *from = g_build_filename(build->values[VALUE_SOURCE], name, NULL);
    g_autofree char *to = g_build_filename(build->values[VALUE_FOLDER], name, NULL);
    struct stat status;
    if (stat(from, &status) != 0) {
        return true; /* a dangling link, which make will name if it needs it */
    }
    if (S_ISDIR(status.st_mode) && mkdir(to, S_IRWXU) != 0) {
        gb_message_set(why, "cannot make %s: %s", to, strerror(errno));
        return false;
    }
    if ((*total += status.st_size) > MOST_COPIED_BYTES) {
        gb_message_set(why, "%s is too large to build in a copy; run make and name the executable",
                       build->spec);
        return false;
    }
    return !S_ISREG(status.st_mode) || copy_file(from, to, status.st_mode, why);
}

bool makefile_copy_sources(build *build, gb_message *why) {
    char *source = folder_of_makefile(build->values[VALUE_SOURCE]);
    if (!source) {
        gb_message_set(why, "%s is a folder with no Makefile of its own", build->spec);
        return false;
    }
    build_set(build, VALUE_SOURCE, source);
    g_autoptr(GPtrArray) names = list_tree(build->values[VALUE_SOURCE]);
    off_t total = 0;
    for (size_t i = 0; i < names->len; i++) {
        if (!copy_entry(build, names->pdata[i], &total, why)) {
            return false;
        }
    }
    return true;
}

/* 0 for no program. One that make wrote comes before one that it only marked as executable. */
static int product_rank(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode) || !(status.st_mode & S_IXUSR) ||
        matches("\\.(so(\\.[0-9.]+)?|[cho]|cpp|txt|md)$|[Mm]akefile$", path)) {
        return 0;
    }
    return status.st_mtime == TIME_OF_COPIES ? 1 : 2;
}

static GPtrArray *best_products(const char *folder, const GPtrArray *names) {
    GPtrArray *best = g_ptr_array_new();
    int best_rank = 1;
    for (size_t i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        int rank = product_rank(path);
        if (rank > best_rank) {
            best_rank = rank;
            g_ptr_array_set_size(best, 0);
        }
        if (rank == best_rank) {
            g_ptr_array_add(best, names->pdata[i]);
        }
    }
    return best;
}

bool makefile_find_product(build *build, gb_message *why) {
    const char *folder = build->values[VALUE_FOLDER];
    g_autoptr(GPtrArray) names = list_tree(folder);
    g_autoptr(GPtrArray) products = best_products(folder, names);
    if (products->len == 0) {
        gb_message_set(why, "%s: make produced no executable", build->spec);
        return false;
    }
    if (products->len > 1) {
        gb_message_set(why, "%s: make produced both %s and %s; run make and name the one to test",
                       build->spec, (char *)products->pdata[0], (char *)products->pdata[1]);
        return false;
    }
    build_set(build, VALUE_PRODUCT, g_build_filename(folder, products->pdata[0], NULL));
    return true;
}
