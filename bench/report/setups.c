/* Where the results came from. */
#include "bench/report/sections.h"

static void add_setup(page *page, page_table *table, const source *file) {
    const json_t *context = file->context, *machine = json_object_get(context, "machine");
    const page_cell cells[] = {
        {.text = page_text(page, "%zu", file->setup)},
        {.text = text_at(machine, "cpu"),
         .detail = page_text(page, "%s, %s, cores: %lld, %s", text_at(machine, "architecture"),
                             text_at(machine, "cpu_level"), integer_at(machine, "cores"),
                             text_at(machine, "system"))},
        {.text = page_text(page, "gridbench %s, commit %s", text_at(context, "gridbench"),
                           text_at(context, "commit")),
         .detail =
             page_text(page, "%s %s", text_at(context, "compiler"), text_at(context, "flags"))},
    };
    g_array_append_vals(table->cells, cells, GB_COUNT(cells));
}

static void add_file(page *page, page_table *table, const source *file) {
    const page_cell cells[] = {
        {.text = page_text(page, "%zu", file->setup)},
        {.text = file->path, .detail = text_at(file->context, "date")},
        {.text = text_at(file->context, "command")},
    };
    g_array_append_vals(table->cells, cells, GB_COUNT(cells));
}

void add_setups(page *page, const sources *sources) {
    static const page_cell setup_headings[] = {
        {.text = "Setup"}, {.text = "Machine"}, {.text = "Build"}};
    static const page_cell file_headings[] = {
        {.text = "Setup"}, {.text = "File"}, {.text = "Command"}};
    page_add_text(page, BLOCK_SECTION, "Machine and build");
    page_table *setups =
        page_add_headed_table(page, setup_headings, GB_COUNT(setup_headings), NULL);
    page_table *files =
        page_add_headed_table(page, file_headings, GB_COUNT(file_headings), "Result files");
    for (size_t i = 0, listed = 0; i < sources->count; i++) {
        if (sources->files[i].setup > listed) {
            add_setup(page, setups, &sources->files[i]);
            listed++;
        }
        add_file(page, files, &sources->files[i]);
    }
}
