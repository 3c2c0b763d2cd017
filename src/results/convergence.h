#ifndef SH_RESULTS_CONVERGENCE_H
#define SH_RESULTS_CONVERGENCE_H

#include "results/results.h"

/* Replays the simulation that has the facts of a distribution. NULL if the call has failed. */
const sh_trace *result_replay(front_call *call);

/* Sets x to the size of the run. */
void result_set_run_axis(front_call *call, const sh_trace *trace, sh_chart *chart);

/* Draws the proportions of a simulation as it grows. */
void result_plot_convergence(front_call *call, const char *heading, sh_chart *chart);

#endif
