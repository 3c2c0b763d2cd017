/* Exact equity of two Hold'em ranges before the flop, from duel tables. */
#ifndef SH_EQUITY_PREFLOP_H
#define SH_EQUITY_PREFLOP_H

#include "equity/breakdown.h"

/* About how long it takes on one thread. */
SH_MUST_CHECK sh_status sh_preflop_seconds(const sh_field *field, double *out, sh_error *error);

SH_MUST_CHECK sh_status sh_count_preflop(const sh_field *field, const sh_run *run, sh_standing *out,
                                         sh_part_sums *parts, sh_error *error);

#endif
