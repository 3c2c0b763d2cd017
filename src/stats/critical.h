/* The critical value of Pearson's exact test, from tables drawn under the null hypothesis. */
#ifndef SH_STATS_CRITICAL_H
#define SH_STATS_CRITICAL_H

#include "stats/tested_table.h"

/* How many it draws. */
double sh_null_tables_for(double alpha);

/* Finds the greatest statistic that is not rejected. The cells all have a probability above 0. */
SH_MUST_CHECK sh_status sh_simulated_critical(const sh_cells *cells, double alpha, uint64_t seed,
                                              const sh_run *run, double *out, sh_error *error);

#endif
