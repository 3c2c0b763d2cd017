/* Plots of a distribution of numbers that rest on its mean and variance. They set no title. */
#ifndef SH_RESULTS_MOMENT_CHARTS_H
#define SH_RESULTS_MOMENT_CHARTS_H

#include "results/results.h"

/* NaN unless the cells are numbers, or false and true, and tell a mean. */
sh_moments result_moments(front_call *call, const sh_counts *counts);

/* Bars, under the normal curve of the same mean and variance. */
void result_plot_normal(front_call *call, const sh_counts *counts, bool is_exact, sh_chart *chart);

/* Replays a simulation, and draws its mean as it grows. */
void result_plot_running_mean(front_call *call, sh_chart *chart);

#endif
