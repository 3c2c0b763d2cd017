#ifndef SH_RESULTS_CONVERGENCE_H
#define SH_RESULTS_CONVERGENCE_H

#include "results/results.h"

/* Replays the simulation that has the facts of a distribution, and draws its proportions as it
 * grows. */
void result_plot_convergence(front_call *call, const char *heading, sh_chart *chart);

#endif
