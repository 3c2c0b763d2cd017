/* Exact equity of two Hold'em ranges from the flop on, board by board. */
#ifndef SH_EQUITY_SWEEP_H
#define SH_EQUITY_SWEEP_H

#include "equity/breakdown.h"

/* About how long it takes on one thread. */
double sh_sweep_seconds(const sh_field *field);

SH_MUST_CHECK sh_status sh_sweep_boards(const sh_field *field, const sh_run *run, sh_standing *out,
                                        sh_part_sums *parts, sh_error *error);

#endif
