/* Visiting every deal. */
#ifndef SH_COUNT_ENUMERATE_H
#define SH_COUNT_ENUMERATE_H

#include "tally/sink.h"

/* Fails with SH_TOO_LARGE past SH_MAX_ENUMERATED deals, as sh_number_of_deals counts them. */
SH_MUST_CHECK sh_status sh_pour_all_deals(const sh_setup *setup, bool ordered, const sh_run *run,
                                          const sh_sink *sink, sh_error *error);

/* Roughly, the seconds that this takes on one thread. */
double sh_seconds_to_enumerate(const sh_setup *setup, bool ordered, const sh_sink *sink);

/* The quick way, for the deals in which the drawn cards are one small set from a poker deck, or
 * all the orders of one. */
bool sh_is_one_set(const sh_setup *setup, bool ordered);
SH_MUST_CHECK sh_status sh_pour_all_sets(const sh_setup *setup, bool ordered, const sh_run *run,
                                         const sh_sink *sink, sh_error *error);

#endif
