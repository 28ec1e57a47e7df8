/* Result files: whatever passes the check of its layout can be compared and reported. */
#include "bench/compare/compare.h"
#include "bench/report/sections.h"
#include "bench/results/layout.h"
#include "bench/results/result_file.h"

#include <assert.h>
#include <sys/mman.h>
#include <unistd.h>

static void report(char *path) {
    options options = {.operands = &path, .operand_count = 1};
    sources sources = sources_load(&options);
    g_autoptr(page) page = page_new();
    add_comparisons(page, &sources);
    add_timings(page, &sources);
    add_campaigns(page, &sources);
    add_setups(page, &sources);
    g_autoptr(GString) markdown = g_string_new(NULL);
    page_write_markdown(page, markdown);
    assert(g_utf8_validate(markdown->str, (gssize)markdown->len, NULL));
    sources_free(&sources);
}

static void compare_with_itself(char *path) {
    g_autoptr(GArray) list = g_array_new(false, false, sizeof(comparison));
    compare_result_files(list, (char *[]){path, path}, 0.05);
    assert(count_verdicts(list, CHANGE_SLOWER) == 0);
}

static void use(json_t *document) {
    json_object_set_new(document, "format", json_string("gridbench-results"));
    json_object_set_new(document, "version", json_integer(RESULT_FILE_VERSION));
    int file = memfd_create("results", 0);
    json_dumpfd(document, file, 0);
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", file);
    report(path);
    if (json_array_size(json_object_get(document, "benchmarks")) > 0) {
        compare_with_itself(path);
    }
    close(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    json_t *document = json_loadb((const char *)data, size, 0, NULL);
    gb_message why;
    if (document && check_layout(document, &why)) {
        use(document);
    }
    json_decref(document);
    return 0;
}
