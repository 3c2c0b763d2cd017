/* The plots of an audit. Besides what it prints, they read the `residuals` by position and card,
 * and whether the hands look `arranged`; the worst test's cells, by `label`, `observed`, `expected`
 * and `residual`; and the `parts`, with their `part_test` and `part_adjusted`. */
#ifndef SH_RESULTS_AUDIT_CHARTS_H
#define SH_RESULTS_AUDIT_CHARTS_H

#include "results/results.h"

/* What people call the test of this name. */
sh_phrase result_test_label(const char *name);

void result_plot_audit(front_call *call, const char *kind, sh_phrase heading, sh_chart *chart);

#endif
