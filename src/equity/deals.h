/* Equity from random deals. */
#ifndef SH_EQUITY_DEALS_H
#define SH_EQUITY_DEALS_H

#include "equity/breakdown.h"
#include "equity/sampler.h"

/* A run is the beginning of every longer one. A pilot run has deals of its own. `parts` may be
 * NULL. */
SH_MUST_CHECK sh_status sh_play_deals(const sh_sampler *sampler, uint64_t deals, uint64_t seed,
                                      bool pilot, const sh_run *run, sh_standing *out,
                                      sh_part_sums *parts, sh_error *error);

#endif
