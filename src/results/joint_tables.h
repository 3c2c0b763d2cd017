/* A joint table as it prints, and as it is drawn. */
#ifndef SH_RESULTS_JOINT_TABLES_H
#define SH_RESULTS_JOINT_TABLES_H

#include "results/results.h"

/* Adds the table with its margins, if it is narrow enough, and returns whether it was. In any case
 * it adds the remarks and the figures. The facts are a distribution's. */
bool result_describe_joint(front_call *call, const sh_counts *counts, bool is_exact,
                           sh_report *report);

/* Draws a heat map, with a row for each value of the first question. It sets no title. */
void result_plot_joint(front_call *call, const sh_counts *counts, bool is_exact, sh_chart *chart);

#endif
