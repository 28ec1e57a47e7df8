#include "bench/report/chart.h"

#include <math.h>
#include <string.h>

/* Beyond any measurement, and far enough from overflow for an axis to be laid out. */
#define LARGEST_VALUE 1e18

static void series_free(void *data) {
    series *series = data;
    g_array_unref(series->points);
    g_free(series->name);
    g_free(series);
}

chart *chart_new(const char *kind, char *title, axis x, axis y) {
    chart made = {kind,
                  title,
                  x,
                  y,
                  g_ptr_array_new_with_free_func(g_free),
                  g_ptr_array_new_with_free_func(series_free)};
    return g_memdup2(&made, sizeof made);
}

void chart_free(chart *chart) {
    g_ptr_array_unref(chart->rows);
    g_ptr_array_unref(chart->series);
    g_free(chart->title);
    g_free(chart);
}

double chart_add_row(chart *chart, const char *name) {
    g_ptr_array_add(chart->rows, g_strdup(name));
    return chart->rows->len - 1;
}

void chart_add_point(chart *chart, const char *name, series_style style, size_t colour,
                     chart_point point) {
    if (!(fabs(point.x) + fabs(point.y) + fabs(point.low) + fabs(point.high) < LARGEST_VALUE)) {
        return;
    }
    size_t at = 0;
    while (at < chart->series->len &&
           strcmp(((series *)chart->series->pdata[at])->name, name) != 0) {
        at++;
    }
    if (at == chart->series->len) {
        series made = {g_strdup(name), style, colour, g_array_new(false, false, sizeof point)};
        g_ptr_array_add(chart->series, g_memdup2(&made, sizeof made));
    }
    g_array_append_val(((series *)chart->series->pdata[at])->points, point);
}
