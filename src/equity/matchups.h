/* Exact equity, by every way to give the players their cards. */
#ifndef SH_EQUITY_MATCHUPS_H
#define SH_EQUITY_MATCHUPS_H

#include "equity/breakdown.h"

/* About how long it takes on one thread. */
double sh_matchup_seconds(const sh_field *field);

/* `seconds` is that estimate, by which the work is shared out. By next card, only the
 * parts are counted. */
SH_MUST_CHECK sh_status sh_count_matchups(const sh_field *field, double seconds, const sh_run *run,
                                          sh_standing *out, sh_part_sums *parts, sh_error *error);

#endif
