/* An upper bound on a tiny p-value, at no cost. */
#ifndef SH_STATS_TAIL_BOUND_H
#define SH_STATS_TAIL_BOUND_H

#include "stats/statistic.h"

/* Its logarithm; 0 where nothing is known. */
double sh_log_tail_bound(sh_statistic statistic, const sh_cells *rarest_first);

#endif
