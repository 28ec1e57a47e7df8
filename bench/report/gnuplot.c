#include "bench/report/gnuplot.h"

#include "bench/cli/fail.h"
#include "bench/report/printable.h"

#include <errno.h>
#include <stdio.h>
#include <sys/wait.h>

/* gnuplot expands backticks and macros before it reads octal escapes. */
void gnuplot_append_string(GString *script, const char *text, gboolean is_tick) {
    g_autofree char *printable = printable_copy(text);
    g_string_append_c(script, '"');
    for (const char *at = printable; *at; at++) {
        for (int copies = is_tick && *at == '%' ? 2 : 1; copies > 0; copies--) {
            g_string_append_printf(script, "\\%03o", (unsigned char)*at);
        }
    }
    g_string_append_c(script, '"');
}

static FILE *temporary_file(const char *contents) {
    FILE *file = tmpfile();
    if (!file || fputs(contents, file) == EOF || fseek(file, 0, SEEK_SET) != 0) {
        fail("cannot write a temporary file for gnuplot: %s", g_strerror(errno));
    }
    return file;
}

GBytes *gnuplot_run(const GString *script) {
    char *arguments[] = {"gnuplot", "--default-settings", NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C.UTF-8", TRUE);
    FILE *input = temporary_file(script->str), *output = temporary_file("");
    GError *error = NULL;
    GPid child = 0;
    if (!g_spawn_async_with_fds(NULL, arguments, environment,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child,
                                fileno(input), fileno(output), -1, &error)) {
        fail("charts need gnuplot: install it (Debian: apt install gnuplot-nox), or use "
             "--format md, which has none. %s",
             error->message);
    }
    int status = -1;
    waitpid(child, &status, 0);
    g_autoptr(GMappedFile) printed = NULL;
    if (!g_spawn_check_wait_status(status, &error) ||
        !(printed = g_mapped_file_new_from_fd(fileno(output), FALSE, &error))) {
        fail("gnuplot could not draw the charts: %s", error->message);
    }
    fclose(input);
    fclose(output);
    return g_mapped_file_get_bytes(printed);
}
