/* The deals that a caller brings: a row for each player's hand, own cards first. */
#ifndef SH_TALLY_GIVEN_DEALS_H
#define SH_TALLY_GIVEN_DEALS_H

#include "tally/sink.h"

/* Fails at the first row that the setup rules out. If the deals are `ordered`, known cards and the
 * board must stand first, and otherwise anywhere among the own or the shared cards. */
SH_MUST_CHECK sh_status sh_pour_given(const sh_setup *setup, bool ordered, const sh_hands *hands,
                                      const sh_run *run, const sh_sink *sink, sh_error *error);

SH_MUST_CHECK sh_status sh_check_whole_deals(const sh_hands *hands, int players, sh_error *error);

#endif
