/* The data of a plot: two axes, and layers of marks. A front draws them as they are, so whatever
 * is worked out for a plot is worked out here. All text is phrases.
 *
 * Where `is_flipped`, x runs down the page and y across it. So one description serves for cells
 * along a number line, and for cells with a name on each row.
 *
 *     sh_name_rows(chart, labels, rows);
 *     sh_scale_shares(chart, SH_FIXED("plot.proportion"), 0, largest, false);
 *     sh_add_layer(chart, SH_BARS, chart->observed_ink, NULL);
 *     for (size_t i = 0; i < rows; i++) sh_add_bar(chart, (double)i, 0.8, 0, shares[i]); */
#ifndef SH_REPORT_CHART_H
#define SH_REPORT_CHART_H

#include "report/store.h"
#include "report/style.h"

/* Red, green, blue and opacity, a byte each. */
typedef uint32_t sh_ink;

/* From Okabe and Ito's palette, which colour-blind readers can tell apart. */
#define SH_OBSERVED_INK 0x0072B2FFU
#define SH_EXPECTED_INK 0xE69F00FFU
#define SH_ALERT_INK 0xD55E00FFU
#define SH_FAINT_INK 0x999999FFU
#define SH_BLACK_INK 0x000000FFU
#define SH_WHITE_INK 0xFFFFFFFFU

enum { SH_SERIES_INKS = 9, SH_MOST_ROWS_NAMED = 60 };

sh_ink sh_series_ink(size_t series);
sh_ink sh_faded_ink(sh_ink ink, double opacity);

/* `share` runs from 0 for the first to 1 for the second. */
sh_ink sh_mixed_ink(sh_ink first, sh_ink second, double share);

typedef enum {
    SH_BARS,     /* rectangles from (x, y) to (x2, y2) */
    SH_TILES,    /* the same, with white edges */
    SH_DOTS,     /* at (x, y) */
    SH_CROSSES,  /* at (x, y) */
    SH_SEGMENTS, /* from (x, y) to (x2, y2) */
    SH_LINE,     /* through each (x, y), with a gap at NaN */
    SH_BAND,     /* an outline through each (x, y), and back through each (x2, y2) */
    SH_LABELS,   /* text that starts just right of (x, y) */
    SH_NAMES     /* text with its centre at (x, y) */
} sh_mark_kind;

typedef enum { SH_SOLID, SH_DASHED, SH_DOTTED } sh_dash;

typedef struct {
    double x, y, x2, y2;
    sh_ink ink; /* 0 for that of the layer */
    const char *text;
} sh_mark;

typedef struct {
    sh_mark_kind kind;
    sh_ink ink;
    const char *key; /* its entry in the legend, or "". A layer with no marks may have one */
    double weight;   /* of a line, where 1 is usual */
    sh_dash dash;
    size_t count;
} sh_chart_layer;

typedef struct {
    const char *label;
    double from, to;       /* for x, left to right or top to bottom. Both must be set */
    bool is_log, is_whole; /* the latter: ticks only at whole numbers */
    size_t name_count;
    const char **names;   /* at 0, 1 and so on, in place of numbers */
    bool has_level_names; /* across the page they would otherwise stand upright */
    bool has_no_ticks;
} sh_axis;

typedef struct {
    sh_store store;
    sh_ink observed_ink, expected_ink; /* which a user may choose */
    const char *title;                 /* may have several lines */
    double width, height;              /* in inches, for a front that makes its own figure */
    sh_axis x, y;
    bool is_flipped;
    bool is_grid;          /* square cells, and no axes */
    bool has_legend_aside; /* and not below */
    size_t layer_count, mark_count;
    sh_chart_layer *layers;
    sh_mark *marks; /* those of each layer in turn */
} sh_chart;

/* Release its store. */
void sh_chart_init(sh_chart *chart);

/* Later layers lie over earlier ones. Text is copied. `key` may be NULL. */
void sh_add_layer(sh_chart *chart, sh_mark_kind kind, sh_ink ink, const char *key);

/* These go to the last layer. */
void sh_set_stroke(sh_chart *chart, double weight, sh_dash dash);
void sh_add_mark(sh_chart *chart, sh_mark mark);
void sh_add_point(sh_chart *chart, double x, double y);

/* A bar with its middle at x, cut to the axis y, which must be set. */
sh_mark sh_bar_mark(const sh_chart *chart, double x, double width, double from, double to);

static inline void sh_add_bar(sh_chart *chart, double x, double width, double from, double to)
{
    sh_add_mark(chart, sh_bar_mark(chart, x, width, from, to));
}

/* A layer of one line right across the plot, whose axes must be set. */
void sh_add_rule_at_x(sh_chart *chart, double x, sh_ink ink, sh_dash dash, const char *key);
void sh_add_rule_at_y(sh_chart *chart, double y, sh_ink ink, sh_dash dash, const char *key);

/* Sets an axis. On a log scale, its label says so. */
void sh_set_axis(sh_chart *chart, sh_axis *axis, const char *label, double from, double to,
                 bool is_log);

/* The same on a plain scale, with a margin round the values from `least` to `most`. */
void sh_fit_axis(sh_chart *chart, sh_axis *axis, const char *label, double least, double most);

/* Names the places 0, 1 and so on of an axis. */
void sh_name_axis(sh_chart *chart, sh_axis *axis, const char *const *phrases, size_t count);

/* Flips the chart, and gives each name a row, with the first at the top. */
void sh_name_rows(sh_chart *chart, const char *const *phrases, size_t count);

/* Sets y for shares up to `most`. A log scale starts below `least`, which must be above 0. */
void sh_scale_shares(sh_chart *chart, const char *label, double least, double most, bool is_log);

/* A whole chart of one bar on each row, each with its value in a style of report/style.h. */
void sh_chart_bars(sh_chart *chart, const char *const *phrases, const double *values, size_t count,
                   const char *label, const char *style);

#endif
