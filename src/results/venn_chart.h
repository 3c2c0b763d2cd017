#ifndef SH_RESULTS_VENN_CHART_H
#define SH_RESULTS_VENN_CHART_H

#include "results/results.h"

/* Draws two or three events of a query, with the exact probability of each region. They are its
 * named events, its two questions, or the parts of its event and condition. It sets no title. */
void result_plot_venn(front_call *call, const sh_query *query, sh_chart *chart);

#endif
