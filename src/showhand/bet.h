/* A bet that is settled by one deal: its rows, its house edge and its spread. */
#ifndef SHOWHAND_BET_H
#define SHOWHAND_BET_H

#include "query.h"

/* Release it with sh_bet_free. */
typedef struct {
    sh_counts *counts; /* a cell for each event, and then "other" */
    sh_moments gain;   /* the net gain on a stake of 1. The house edge is minus its mean */
} sh_bet;

/* Analyses a bet on the named events of a query. `pays` has one for each event, as text such as
 * "30", "0.95" or "3/2", and then one for "other". With `includes_stake`, a pay is all that comes
 * back, and a loss is "0". Otherwise it is the net win, and a loss is "-1".
 *
 * A deal is paid by the first event that it meets. The usual order has the rows that do not win,
 * and then the others from the best pay down. Fails if that would give another mean, and hide no
 * row. Release the result also after a failure. */
SH_API SH_MUST_CHECK sh_status sh_analyze_bet(const sh_query *query, const char *const *pays,
                                              bool includes_stake, const sh_run *run, sh_bet *out,
                                              sh_error *error);

/* Releases what sh_analyze_bet made. */
SH_API void sh_bet_free(sh_bet *bet);

#endif
