/* The deals that a caller brings, from any origin. */
#ifndef SH_QUERY_GIVEN_ITEMS_H
#define SH_QUERY_GIVEN_ITEMS_H

#include "tally/given_deals.h"

/* sh_pour_given, also for a source and for `until`. Fails at the first deal that the experiment
 * could not have given. */
SH_MUST_CHECK sh_status sh_pour_any_given(const sh_setup *setup, bool ordered,
                                          const sh_hands *hands, const sh_run *run,
                                          const sh_sink *sink, sh_error *error);

/* Whether so many rows of a source's items rise that they must have been sorted. */
bool sh_items_are_sorted(const sh_setup *setup, const sh_hands *hands);

#endif
