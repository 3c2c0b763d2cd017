/* Whether the statistic of a table may be treated as continuous. */
#ifndef SH_STATS_GRAIN_H
#define SH_STATS_GRAIN_H

#include "stats/tested_table.h"

/* Says whether its values lie so close together that ties with the observed one are a negligible
 * part of the tail. There must be two or more cells. */
bool sh_is_fine_grained(const sh_cells *rarest_first);

#endif
