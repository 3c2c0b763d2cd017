/* How each site ranks short deck. At some, three of a kind beats a straight.
 *
 * No history states the rule, but the pots show it. Each showdown that is paid rightly under only
 * one of the two rankings is a vote, and a site gets the ranking with more votes. Pots that were
 * paid by the other one are then wrong. With no majority the straight is higher, as it is at
 * PokerStars and GGPoker, and in PHH. */
#ifndef SH_HISTORIES_SHORT_DECK_H
#define SH_HISTORIES_SHORT_DECK_H

#include "histories/seated_hand.h"

/* For hands that were just read, and so have the straight high. Or else for hands that were
 * `joined`, of which only those sites are ranked again whose hands differ in their ranking. */
SH_MUST_CHECK sh_status sh_rank_short_decks(sh_histories *histories, bool joined, sh_error *error);

/* Appends a phrase and a line break for each site that has short deck, as far as there is room. */
SH_MUST_CHECK sh_status sh_note_rankings(const sh_histories *histories, char *notes, size_t size,
                                         sh_error *error);

#endif
