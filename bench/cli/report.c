#include "bench/cli/commands.h"
#include "bench/core/files.h"
#include "bench/report/sections.h"

#include <unistd.h>

typedef enum report_format { FORMAT_HTML, FORMAT_MARKDOWN, FORMAT_PNG, FORMAT_SVG } report_format;

static const char *const format_names[] = {"html", "md", "png", "svg", NULL};
static const char *const chart_kinds[] = {"families", "size", "threads", "compare", NULL};

/* --format, or else the extension of --out, or else HTML. */
static report_format choose_format(const options *options) {
    g_autofree char *file = g_path_get_basename(options->out ? options->out : "-");
    const char *extension = strrchr(file, '.');
    const char *name = options->format ? options->format : extension ? extension + 1 : "html";
    name = g_ascii_strcasecmp(name, "markdown") == 0 ? "md" : name;
    name = g_ascii_strcasecmp(name, "htm") == 0 ? "html" : name;
    for (report_format format = FORMAT_HTML; format_names[format]; format++) {
        if (g_ascii_strcasecmp(name, format_names[format]) == 0) {
            return format;
        }
    }
    if (options->format) {
        fail_unknown("format", name, format_names);
    }
    /* `--out *.json` would otherwise replace the first result file. */
    fail("--out %s: end the name in .html, .md, .png or .svg, or add --format", options->out);
}

static void check_options(const options *options, report_format format) {
    if (options->chart && !g_strv_contains(chart_kinds, options->chart)) {
        fail_unknown("chart", options->chart, chart_kinds);
    }
    if (options->chart && format < FORMAT_PNG) {
        fail("--chart writes an image: name a .png or .svg file with --out");
    }
    if (format == FORMAT_PNG && !options->out && isatty(STDOUT_FILENO)) {
        fail("a PNG is not for the terminal: name a file with --out");
    }
    for (size_t i = 0; i < options->operand_count; i++) {
        if (is_same_file(options->out, options->operands[i])) {
            fail("--out would replace the result file %s", options->operands[i]);
        }
    }
}

static const chart *choose_chart(const page *page, const char *kind) {
    g_autoptr(GPtrArray) charts = page_charts(page);
    for (size_t i = 0; i < charts->len; i++) {
        const chart *chart = charts->pdata[i];
        if (!kind || strcmp(chart->kind, kind) == 0) {
            return chart;
        }
    }
    fail("the files hold nothing for %s%s chart", kind ? "a " : "any", kind ? kind : "");
}

static GBytes *render(const page *page, report_format format, const char *chart_kind) {
    if (format >= FORMAT_PNG) {
        return chart_as_image(choose_chart(page, chart_kind), format == FORMAT_PNG);
    }
    GString *text = g_string_new(NULL);
    (format == FORMAT_HTML ? page_write_html : page_write_markdown)(page, text);
    return g_string_free_to_bytes(text);
}

static exit_status run(const options *options) {
    report_format format = choose_format(options);
    check_options(options, format);
    sources sources = sources_load(options);
    g_autoptr(page) page = page_new();
    add_comparisons(page, &sources);
    add_timings(page, &sources);
    bool whole = add_campaigns(page, &sources);
    add_setups(page, &sources);

    g_autoptr(GBytes) rendered = render(page, format, options->chart);
    write_file(options->out ? options->out : "-", span_of_bytes(rendered));
    sources_free(&sources);
    return whole ? EXIT_FINE : EXIT_GAVE_UP;
}

static const option_spec report_options[] = {
    OPTION("out", "FILE", read_word, out, "write to FILE, in the format that its name ends in"),
    OPTION("format", "NAME", read_word, format, "html (default) or md; png or svg for one chart"),
    OPTION("chart", "KIND", read_word, chart,
           "the chart to draw: families, size, threads, compare"),
    OPTION("problem", "NAME", read_word, problem, "leave out the results of other problems"),
    {0},
};

const command report_command = {
    .name = "report",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Turn result files into one HTML page, Markdown or a chart",
    .details = "The files come from bench, compare, fuzz and worst. The page opens offline.\n"
               "Shards of one campaign are merged; if one is missing or incomplete, the report\n"
               "names it and the exit status is 3. Charts need gnuplot.",
    .example = "gridbench report results/*.json --out report.html",
    .options = report_options,
    .run = run,
};
