#include "bench/results/context.h"

#include "bench/programs/words.h"
#include "bench/results/result_file.h"
#include "build_facts.h"
#include "solvers/base/cpu.h"

#include <glib.h>
#include <sys/utsname.h>

/* Arm kernels give a part number where others give a name. */
static json_t *cpu_model(void) {
    g_autofree char *info = NULL;
    g_file_get_contents("/proc/cpuinfo", &info, NULL, NULL);
    g_auto(GStrv) pieces = g_regex_split_simple("^(?:model name|CPU part)\\s*: (.*)$",
                                                info ? info : "", G_REGEX_MULTILINE, 0);
    return json_from_text(g_strv_length(pieces) > 1 ? pieces[1] : "unknown");
}

static json_t *describe_machine(void) {
    struct utsname kernel;
    uname(&kernel);
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    return json_pack("{so ss si ss so}", "cpu", cpu_model(), "architecture", kernel.machine,
                     "cores", (int)g_get_num_processors(), "cpu_level", gb_cpu_name(GB_CPU_BEST),
                     "system", json_from_text(system ? system : kernel.sysname));
}

static json_t *describe_command(char *const *line) {
    g_autofree char *arguments = line && line[0] ? command_line(line + 1) : g_strdup("");
    g_autofree char *text = g_strconcat("gridbench", arguments[0] ? " " : "", arguments, NULL);
    return json_from_text(text);
}

json_t *describe_context(char *const *line) {
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "%FT%TZ");
    return json_pack("{ss ss ss ss ss so so}", "date", date, "gridbench", gb_version(), "commit",
                     BUILD_COMMIT, "compiler", BUILD_COMPILER, "flags", BUILD_FLAGS, "command",
                     describe_command(line), "machine", describe_machine());
}
