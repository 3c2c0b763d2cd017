/* A joint table as it prints. */
#ifndef SH_RESULTS_JOINT_TABLES_H
#define SH_RESULTS_JOINT_TABLES_H

#include "results/results.h"

/* Adds the table with its margins, if it is narrow enough, and returns whether it was. In any case
 * it adds the remarks and the figures. The facts are a distribution's. */
bool result_describe_joint(front_call *call, const sh_counts *counts, bool is_exact,
                           sh_report *report);

#endif
