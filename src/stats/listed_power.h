/* The power of Pearson's exact test, from a list of every likely table.
 *
 * The tables of the null hypothesis are sorted by their statistic, and rejected from the top while
 * their probabilities add up to at most alpha. The power is the alternative's probability of those.
 * Of 100 fair tosses, for one, up to 39 heads and from 61 are rejected at 5%: they have 3.5%, and
 * with 40 and 60 they would have 5.7%.
 *
 * The cells have the alternative's probabilities as their observed column. */
#ifndef SH_STATS_LISTED_POWER_H
#define SH_STATS_LISTED_POWER_H

#include "stats/tested_table.h"

/* Whether the lists take under about a fifth of a second. */
bool sh_can_list_power(const sh_cells *cells, double alpha);

SH_MUST_CHECK sh_status sh_listed_power(const sh_cells *cells, double alpha, double *out,
                                        sh_error *error);

#endif
