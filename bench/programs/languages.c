#include "bench/programs/languages.h"

#include "bench/programs/java.h"
#include "bench/programs/makefile.h"
#include "bench/programs/words.h"

#include <string.h>

/* An interpreter's build step checks the syntax and prints the interpreter's own path: the one on
 * PATH may be a version manager's script, which takes far longer to start. */
static bool use_printed_interpreter(build *build, gb_message *why) {
    (void)why;
    const char *last_line = strrchr(g_strchomp(build->log), '\n');
    const char *path = last_line ? last_line + 1 : build->log;
    if (g_path_is_absolute(path) && g_file_test(path, G_FILE_TEST_IS_EXECUTABLE)) {
        build_set(build, VALUE_TOOL, g_strdup(path));
    }
    return true;
}

/* Go gives a meaning to many file names, such as `a_test.go` and `_a.go`, and refuses others. */
static bool name_source_main_go(build *build, gb_message *why) {
    g_autofree char *source = build_read_source(build, why);
    return source && build_replace_source(build, "main.go", source, why);
}

#define CHECK_PYTHON                                                                               \
    "import sys; compile(open(sys.argv[1], \"rb\").read(), sys.argv[1], \"exec\"); "               \
    "print(sys.executable)"

static const language languages[] = {
    {
        .name = "C",
        .extensions = {".c"},
        .tools = {"gcc", "cc", "clang"},
        .package = "gcc",
        .build = {"{tool}", "-O2", "-pthread", "-o", "{product}", "{source}", "-lm"},
        .run = {"{product}"},
    },
    {
        .name = "C++",
        .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
        .tools = {"g++", "c++", "clang++"},
        .package = "g++",
        .build = {"{tool}", "-O2", "-std=gnu++20", "-pthread", "-o", "{product}", "{source}"},
        .run = {"{product}"},
    },
    {
        .name = "Python",
        .extensions = {".py"},
        .tools = {"python3"},
        .package = "python3",
        .build = {"{tool}", "-c", CHECK_PYTHON, "{source}"},
        .run = {"{tool}", "-B", "{source}"},
        .after_build = use_printed_interpreter,
    },
    {
        .name = "Java",
        .extensions = {".java"},
        .tools = {"javac"},
        .package = "default-jdk-headless",
        .build = {"{tool}", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", "{folder}",
                  "{source}"},
        /* From a small heap, garbage is collected before it counts against the memory limit. A
         * short trace leaves the exception's name within the end of standard error. */
        .run = {"{tool}", "-XX:+UseSerialGC", "-Xms64m", "-XX:-UsePerfData",
                "-XX:MaxJavaStackTraceDepth=6", "-cp", "{folder}", "{product}"},
        .stack_option = "-Xss",
        .stack_unit = "k",
        .before_build = java_name_source,
        .after_build = java_find_main_class,
    },
    {
        .name = "JavaScript",
        .extensions = {".js", ".mjs", ".cjs"},
        .tools = {"node", "nodejs"},
        .package = "nodejs",
        .build = {"{tool}", "--check", "{source}"},
        .run = {"{tool}", "{source}"},
        .stack_option = "--stack-size=",
    },
    {
        .name = "Rust",
        .extensions = {".rs"},
        .tools = {"rustc"},
        .package = "rustc",
        .build = {"{tool}", "-O", "--edition=2021", "--crate-name=main", "-o", "{product}",
                  "{source}"},
        .run = {"{product}"},
    },
    {
        .name = "Go",
        .extensions = {".go"},
        .tools = {"go"},
        .package = "golang-go",
        .build = {"{tool}", "build", "-o", "{product}", "{source}"},
        .run = {"{product}"},
        .before_build = name_source_main_go,
    },
    {
        .name = "jq",
        .extensions = {".jq"},
        .tools = {"jq"},
        .package = "jq",
        .build = {"{tool}", "-f", "{source}"}, /* with no input, it compiles and runs nothing */
        .run = {"{tool}", "-s", "-R", "-c", "-r", "-f", "{source}"},
        .wants_json = true,
    },
};

static const language makefile_language = {
    .name = "a Makefile",
    .tools = {"make"},
    .package = "make",
    .build = {"{tool}", "-C", "{folder}"},
    .run = {"{product}"},
    .before_build = makefile_copy_sources,
    .after_build = makefile_find_product,
};

const language *language_of(const char *path) {
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        return &makefile_language;
    }
    const char *extension = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? strrchr(path, '.') : NULL;
    for (size_t i = 0; extension && i < GB_COUNT(languages); i++) {
        if (g_strv_contains(languages[i].extensions, extension)) {
            return &languages[i];
        }
    }
    return NULL;
}

char *find_tool(const language *language) {
    char *path = NULL;
    for (const char *const *name = language->tools; *name && !path; name++) {
        path = find_on_path(*name);
    }
    return path;
}

char *known_extensions(void) {
    GString *list = g_string_new(NULL);
    for (size_t i = 0; i < GB_COUNT(languages); i++) {
        g_string_append_printf(list, "%s%s", i > 0 ? " " : "", languages[i].extensions[0]);
    }
    return g_string_free(list, FALSE);
}
