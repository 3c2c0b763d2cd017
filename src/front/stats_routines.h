/* The readers of a test's arguments. */
#ifndef SH_FRONT_STATS_ROUTINES_H
#define SH_FRONT_STATS_ROUTINES_H

#include "front/routines.h"

/* Reads the counts that are called `observed`, their `names`, `expected` and `expected_names`. */
sh_table front_table_of_counts(front_call *call, const char *observed);

/* Reads `statistic`, `method`, `ddof`, `pool`, `tolerance`, `replicates` and the seed. */
sh_gof_options front_gof_options(front_call *call);

#endif
