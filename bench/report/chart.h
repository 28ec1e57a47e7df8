/* Charts, drawn by gnuplot. Every name in one is text, whatever its characters. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum axis_scale {
    AXIS_TIME,   /* nanoseconds, logarithmic */
    AXIS_AMOUNT, /* logarithmic */
    AXIS_COUNT,  /* linear; from 0 if it is a y axis */
    AXIS_CHANGE, /* per cent, with 0 marked */
    AXIS_ROWS,   /* a y axis whose value is an index into `rows` */
} axis_scale;

typedef struct axis {
    axis_scale scale;
    const char *label;
} axis;

typedef enum series_style { SERIES_DOTS, SERIES_LINE, SERIES_INTERVALS, SERIES_GUIDE } series_style;

typedef struct chart_point {
    double x, y, low, high; /* `low` and `high` bound x, in a series of intervals */
} chart_point;

typedef struct series {
    char *name;
    series_style style;
    size_t colour; /* an index, so that a solver can look the same in every chart */
    GArray *points;
} series;

typedef struct chart {
    const char *kind; /* as --chart names it */
    char *title;
    axis x, y;
    GPtrArray *rows, *series;
} chart;

enum { GREY, BLUE, RED, GREEN, AMBER }; /* the first of a series' colours */

/* Takes over `title`. */
chart *chart_new(const char *kind, char *title, axis x, axis y);
void chart_free(chart *chart);
/* Returns the new row's y. */
double chart_add_row(chart *chart, const char *name);
/* The series is made by its first point. */
void chart_add_point(chart *chart, const char *name, series_style style, size_t colour,
                     chart_point point);

/* One `<svg>` element a chart, to stand inside a page. Fails if gnuplot is missing. */
GPtrArray *charts_as_svg(const GPtrArray *charts);

/* A whole image file. */
GBytes *chart_as_image(const chart *chart, bool png);
