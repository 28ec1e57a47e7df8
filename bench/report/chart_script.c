/* A chart as gnuplot commands. */
#include "bench/cli/fail.h"
#include "bench/core/files.h"
#include "bench/report/chart.h"
#include "bench/report/gnuplot.h"
#include "bench/report/printable.h"
#include "bench/report/units.h"

#include <math.h>
#include <string.h>

typedef struct medium {
    const char *terminal;
    int width, row_height; /* in points */
    int zoom;
    bool titled; /* a page gives its charts captions of its own */
} medium;

static const medium in_page = {"svg dynamic font 'sans-serif,13'", 520, 21, 1, false},
                    svg_file = {"svg font 'sans-serif,13' background 'white'", 860, 24, 1, true},
                    png_file = {"pngcairo font 'sans-serif,10' fontscale 2 linewidth 2 "
                                "pointscale 2.4",
                                860, 24, 2, true};

enum {
    LONGEST_NAME = 34,
    CHARACTER_WIDTH = 9,
    TICK_WIDTH = 75,
    PLOT_HEIGHT = 250,
    FRAME_HEIGHT = 70,
    TITLE_HEIGHT = 40,
    KEY_ROW_HEIGHT = 20
};

/* The middle of a long name goes, since paths differ at their ends. */
static void append_name(GString *script, const char *name, bool is_tick) {
    glong length = g_utf8_strlen(name, -1);
    g_autofree char *head = g_utf8_substring(name, 0, MIN(length, LONGEST_NAME / 2));
    g_autofree char *cut =
        length > LONGEST_NAME
            ? g_strconcat(head, "…", g_utf8_offset_to_pointer(name, length - LONGEST_NAME / 2),
                          NULL)
            : NULL;
    gnuplot_append_string(script, cut ? cut : name, is_tick);
}

typedef struct range {
    double low, high;
} range;

static range range_of(const chart *chart, char direction) {
    range found = {INFINITY, -INFINITY};
    for (size_t i = 0; i < chart->series->len; i++) {
        const series *series = chart->series->pdata[i];
        for (size_t k = 0; k < series->points->len; k++) {
            chart_point point = g_array_index(series->points, chart_point, k);
            double value = direction == 'x' ? point.x : point.y;
            bool bounded = direction == 'x' && series->style == SERIES_INTERVALS;
            found.low = fmin(found.low, bounded ? fmin(point.low, value) : value);
            found.high = fmax(found.high, bounded ? fmax(point.high, value) : value);
        }
    }
    return found;
}

static void add_tick(GString *script, char direction, const char *label, double value) {
    g_string_append_printf(script, "set %ctics add (", direction);
    append_name(script, label, true);
    g_string_append_printf(script, " %g)\n", value);
}

static void set_log_axis(GString *script, char direction, axis_scale scale, range data,
                         double most_ticks) {
    static const double margin = 1.45, steps[] = {1, 2, 5};
    data = (range){fmax(data.low / margin, 1e-9), fmax(data.high, 1e-9) * margin};
    g_string_append_printf(script, "set logscale %c\nset %crange [%g:%g]\nset %ctics ()\n",
                           direction, direction, data.low, data.high, direction);
    double decades = log10(data.high / data.low);
    for (int power = (int)floor(log10(data.low)); power <= log10(data.high);
         power += 1 + (int)(decades / most_ticks)) {
        for (size_t i = 0; i < (decades < most_ticks / 3 ? GB_COUNT(steps) : 1); i++) {
            double value = steps[i] * pow(10, power);
            add_tick(script, direction,
                     scale == AXIS_TIME ? round_time_text(value).text : amount_text(value).text,
                     value);
        }
    }
}

static void set_rows_axis(GString *script, const GPtrArray *rows) {
    g_string_append_printf(script, "set yrange [%g:-0.7]\nset ytics ()\n", rows->len - 0.3);
    for (size_t i = 0; i < rows->len; i++) {
        add_tick(script, 'y', rows->pdata[i], (double)i);
    }
}

/* The least of 1, 2, 5, 10, 20 and so on that is at least `length`. */
static double round_step(double length) {
    double power = pow(10, floor(log10(length))), digit = length / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

static void set_change_axis(GString *script, range data) {
    data = (range){fmin(data.low, -5), fmax(data.high, 5)};
    double margin = (data.high - data.low) / 20;
    g_string_append_printf(script, "set xtics %g\n", round_step((data.high - data.low) / 5));
    g_string_append_printf(script,
                           "set xrange [%g:%g]\nset format x '%%+g%%%%'\nset xtics add ('0' 0)\n"
                           "set yzeroaxis lt 1 lc '#566070'\n",
                           data.low - margin, data.high + margin);
}

/* The names of the rows take their room from the x axis. */
static double ticks_that_fit(const chart *chart, int width) {
    size_t widest = 0;
    for (size_t i = 0; i < chart->rows->len; i++) {
        size_t name = text_width(chart->rows->pdata[i]);
        widest = CLAMP(name, widest, LONGEST_NAME);
    }
    return fmin((width - (double)widest * CHARACTER_WIDTH) / TICK_WIDTH, 6.5);
}

static void set_axis(GString *script, const chart *chart, char direction, axis axis, int width) {
    range data = range_of(chart, direction);
    if (axis.scale == AXIS_ROWS) {
        set_rows_axis(script, chart->rows);
    } else if (axis.scale == AXIS_CHANGE) {
        set_change_axis(script, data);
    } else if (axis.scale == AXIS_COUNT) {
        g_string_append_printf(script, "set %crange [%g:%g]\nset %ctics %g\n", direction,
                               direction == 'x' ? data.low * 0.9 : 0, data.high * 1.05, direction,
                               ceil(data.high / 8));
    } else {
        set_log_axis(script, direction, axis.scale, data, ticks_that_fit(chart, width));
    }
    g_string_append_printf(script, "set %clabel '%s' textcolor '#566070'\n", direction, axis.label);
}

static void append_plot_clause(GString *script, const series *series) {
    static const uint32_t colours[] = {0x7b8494, 0x2a6fc2, 0xd1432f, 0x1f9163, 0xdb9500,
                                       0x8a56b8, 0x17a5b8, 0xd45d9d, 0x7a5642};
    static const int shapes[] = {6, 7, 5, 13, 9, 11, 4, 12};
    static const char *const styles[] = {
        [SERIES_DOTS] = "using 1:2 with points",
        [SERIES_LINE] = "using 1:2 with linespoints",
        [SERIES_INTERVALS] = "with xerrorbars",
        [SERIES_GUIDE] = "using 1:2 with linespoints dashtype 2",
    };
    int shape = series->style == SERIES_INTERVALS ? 7 : shapes[series->colour % GB_COUNT(shapes)];
    g_string_append_printf(script, " '-' %s lw 1.8 lc '#%06x' pt %d ps %g title ",
                           styles[series->style], colours[series->colour % GB_COUNT(colours)],
                           shape, series->style == SERIES_GUIDE ? 0 : 0.85);
    append_name(script, series->name, false);
}

static void append_plot(GString *script, const GPtrArray *all) {
    for (size_t i = 0; i < all->len; i++) {
        g_string_append(script, i ? "," : "plot");
        append_plot_clause(script, all->pdata[i]);
    }
    for (size_t i = 0; i < all->len; i++) {
        const GArray *points = ((series *)all->pdata[i])->points;
        for (size_t k = 0; k < points->len; k++) {
            chart_point point = g_array_index(points, chart_point, k);
            g_string_append_printf(script, "\n%g %g %g %g", point.x, point.y, point.low,
                                   point.high);
        }
        g_string_append(script, "\ne");
    }
}

static int key_rows(const chart *chart, int width) {
    size_t widest = 0;
    for (size_t i = 0; i < chart->series->len; i++) {
        size_t name = text_width(((series *)chart->series->pdata[i])->name);
        widest = CLAMP(name, widest, LONGEST_NAME);
    }
    int columns = MAX(width / (((int)widest + 6) * CHARACTER_WIDTH), 1);
    return ((int)chart->series->len + columns - 1) / columns;
}

static void append_chart(GString *script, const chart *chart, medium medium) {
    static const char look[] = "set border 0\nset tics scale 0 nomirror textcolor '#1c2430'\n"
                               "set grid lt 1 lc '#e1e5eb'\nset errorbars 0.7\n"
                               "set key Left reverse samplen 1.5\n";
    int plot = chart->rows->len ? (int)chart->rows->len * medium.row_height : PLOT_HEIGHT;
    int height = plot + FRAME_HEIGHT +
                 (medium.titled ? TITLE_HEIGHT : KEY_ROW_HEIGHT * key_rows(chart, medium.width));
    g_string_append_printf(script,
                           "reset\nset encoding utf8\nset terminal %s noenhanced size %d,%d\n%s",
                           medium.terminal, medium.width * medium.zoom, height * medium.zoom, look);
    g_string_append_printf(script, "%s\nset title font 'sans-serif:Bold' ",
                           medium.titled ? "set key rmargin top vertical spacing 1.4"
                                         : "set key tmargin center horizontal\nset rmargin 3");
    gnuplot_append_string(script, medium.titled ? chart->title : "", false);
    g_string_append_c(script, '\n');
    set_axis(script, chart, 'x', chart->x, medium.width);
    set_axis(script, chart, 'y', chart->y, medium.width);
    append_plot(script, chart->series);
    g_string_append(script, "\nunset output\n");
}

GBytes *chart_as_image(const chart *chart, bool png) {
    g_autoptr(GString) script = g_string_new(NULL);
    append_chart(script, chart, png ? png_file : svg_file);
    return gnuplot_run(script);
}

/* One gnuplot draws them all, since starting it costs more than a chart does. */
GPtrArray *charts_as_svg(const GPtrArray *charts) {
    GPtrArray *images = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) script = g_string_new(NULL);
    for (size_t i = 0; i < charts->len; i++) {
        append_chart(script, charts->pdata[i], in_page);
    }
    g_autoptr(GBytes) output = charts->len ? gnuplot_run(script) : g_bytes_new(NULL, 0);
    /* gnuplot's titles would show as tooltips that say only "gnuplot_plot_1". */
    g_autoptr(GRegex) tooltip = g_regex_new("<title>[^<]*</title>", G_REGEX_RAW, 0, NULL);
    const char *at = span_of_bytes(output).bytes, *end = at + g_bytes_get_size(output);
    while (images->len < charts->len) {
        const char *start = g_strstr_len(at, end - at, "<svg");
        if (!start || !(at = g_strstr_len(start, end - start, "</svg>"))) {
            fail("gnuplot drew %u of %u charts", images->len, charts->len);
        }
        at += strlen("</svg>");
        g_ptr_array_add(images,
                        g_regex_replace_literal(tooltip, start, at - start, 0, "", 0, NULL));
    }
    return images;
}
