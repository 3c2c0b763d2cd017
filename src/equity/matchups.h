/* Exact equity, by every way to give the players their cards. */
#ifndef SH_EQUITY_MATCHUPS_H
#define SH_EQUITY_MATCHUPS_H

#include "equity/standing.h"

/* About how long it takes on one thread. */
double sh_matchup_seconds(const sh_field *field);

/* `seconds` is that estimate, by which the work is shared out. */
SH_MUST_CHECK sh_status sh_count_matchups(const sh_field *field, double seconds, const sh_run *run,
                                          sh_standing *out, sh_error *error);

#endif
