#ifndef SH_RESULTS_TREE_CHART_H
#define SH_RESULTS_TREE_CHART_H

#include "results/results.h"

/* Draws the probability tree of a query, from the left. It sets no title. */
void result_plot_tree(front_call *call, const sh_query *query, sh_chart *chart);

#endif
