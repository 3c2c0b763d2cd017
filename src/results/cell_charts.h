/* What the plots of counts by cell share. Cells that are numbers stand along a number line, and
 * any others have a row each. */
#ifndef SH_RESULTS_CELL_CHARTS_H
#define SH_RESULTS_CELL_CHARTS_H

#include "results/results.h"

typedef struct {
    size_t count;
    const double *at; /* the place of each on the axis x; NULL if the call has failed */
    double width;     /* of a bar */
    bool are_numbers;
} result_cells;

/* Sets the axis x for the fact `categories`. `kind` is a distribution's `cells`, and `question`
 * its `of`. */
result_cells result_lay_out_cells(front_call *call, sh_chart *chart, const char *kind,
                                  const char *question);

/* A rest stands one step beyond its bound. */
double result_place_of_number(const char *name);

/* Poker categories and patterns go on a log scale, unless the user has chosen. */
bool result_wants_log(result_plot_request request, const char *kind);

/* The least share above 0, and the greatest. */
typedef struct {
    double least, most;
} result_share_span;

/* Starts from {0}. */
result_share_span result_widen_span(result_share_span span, const double *shares, size_t count);

/* Dots, once the axis y is set. A log scale has no place for 0, so that is a cross at its edge. */
void result_add_shares(sh_chart *chart, result_cells cells, const double *shares, const char *key);

#endif
