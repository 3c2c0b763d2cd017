/* The p-value of a goodness-of-fit test, by each method, and the choice that "auto" makes. */
#ifndef SH_STATS_GOF_METHODS_H
#define SH_STATS_GOF_METHODS_H

#include "stats/statistic.h"

typedef enum {
    SH_BY_AUTO,
    SH_BY_ASYMPTOTE,
    SH_BY_EXACT_SUM,
    SH_BY_MONTE_CARLO,
    SH_BY_CONDITIONING
} sh_gof_method;

typedef struct {
    const sh_table *table;
    const sh_gof_options *options;
    sh_statistic statistic;
    sh_gof_method method;
    sh_cells cells, rarest_first;
    size_t *groups;
    ptrdiff_t impossible;
    bool pools_tail;
} sh_gof_work;

/* For two or more cells, and their statistic's `value`. Leaves the method that it used in `work`.
 */
SH_MUST_CHECK sh_status sh_find_pvalue(sh_gof_work *work, double value, const sh_run *run,
                                       sh_gof_result *out, sh_error *error);

#endif
