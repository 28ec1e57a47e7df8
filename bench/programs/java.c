#include "bench/programs/java.h"

#include "bench/core/files.h"
#include "bench/programs/words.h"

#include <stdlib.h>
#include <string.h>

/* Comments and literals are matched only so that what they hold is passed over. */
static const char java_tokens[] =
    "//[^\\n]*|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'|[{}]|"
    "\\bpublic\\s+(?:\\w+\\s+)*?(?:class|interface|enum|record)\\s+([\\w$]+)";

static char *public_class_name(const char *source) {
    g_autoptr(GRegex) tokens = g_regex_new(java_tokens, G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int depth = 0;
    for (g_regex_match(tokens, source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *token = g_match_info_fetch(match, 0);
        depth += (token[0] == '{') - (token[0] == '}');
        if (depth == 0 && token[0] == 'p') {
            return g_match_info_fetch(match, 1);
        }
    }
    return NULL;
}

bool java_name_source(build *build, gb_message *why) {
    g_autofree char *source = build_read_source(build, why);
    if (!source) {
        return false;
    }
    g_autofree char *class_name = public_class_name(source);
    g_autofree char *file_name =
        class_name ? g_strconcat(class_name, ".java", NULL) : g_path_get_basename(build->spec);
    return build_replace_source(build, file_name, source, why);
}

/* A class file's constants hold each method's name and type, after a tag and a length. */
static bool has_main(const char *path) {
    static const char name[] = "\1\0\4main";
    static const char type[] = "\1\0\26([Ljava/lang/String;)V";
    g_autofree char *bytes = NULL;
    size_t length = 0;
    return g_str_has_suffix(path, ".class") && g_file_get_contents(path, &bytes, &length, NULL) &&
           memmem(bytes, length, name, sizeof name - 1) &&
           memmem(bytes, length, type, sizeof type - 1);
}

static char *runtime_beside(const char *compiler) {
    g_autofree char *real = realpath(compiler, NULL);
    g_autofree char *folder = g_path_get_dirname(real ? real : compiler);
    g_autofree char *runtime = g_build_filename(folder, "java", NULL);
    return find_on_path(g_file_test(runtime, G_FILE_TEST_IS_EXECUTABLE) ? runtime : "java");
}

bool java_find_main_class(build *build, gb_message *why) {
    const char *folder = build->values[VALUE_FOLDER];
    const char *file_name = strrchr(build->values[VALUE_SOURCE], '/');
    g_autofree char *public_class =
        g_strdup_printf("%.*s.class", (int)strcspn(file_name, "."), file_name);
    g_autoptr(GPtrArray) files = list_tree(folder);
    const char *chosen = NULL;
    for (size_t i = 0; i < files->len; i++) {
        g_autofree char *path = g_build_filename(folder, files->pdata[i], NULL);
        if (has_main(path) && (!chosen || g_str_has_suffix(path, public_class))) {
            chosen = files->pdata[i];
        }
    }
    build_set(build, VALUE_TOOL, runtime_beside(build->values[VALUE_TOOL]));
    if (!chosen || !build->values[VALUE_TOOL]) {
        gb_message_set(why, "%s %s", build->spec,
                       chosen ? "needs java, which is not on PATH"
                              : "has no 'public static void main(String[] args)'");
        return false;
    }
    build_set(build, VALUE_PRODUCT,
              g_strdelimit(g_strndup(chosen, strcspn(chosen, ".")), "/", '.'));
    return true;
}
