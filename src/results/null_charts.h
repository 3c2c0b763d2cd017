#ifndef SH_RESULTS_NULL_CHARTS_H
#define SH_RESULTS_NULL_CHARTS_H

#include "results/results.h"

/* Simulates the null distribution of the statistic, from the facts of a test. The kind "survival"
 * draws its tail, and any other a histogram. `outcome` is the title's second line. */
void result_plot_null(front_call *call, const char *kind, sh_phrase outcome, sh_chart *chart);

#endif
