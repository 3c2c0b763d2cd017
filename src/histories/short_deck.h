/* How each site ranks short deck. At some, three of a kind beats a straight.
 *
 * No history states the rule, but the pots show it. Each showdown that is paid rightly under only
 * one of the two rankings is a vote, and a site gets the ranking with more votes. Pots that were
 * paid by the other one are then wrong. With no majority the straight is higher, as it is at
 * PokerStars and GGPoker, and in PHH. */
#ifndef SH_HISTORIES_SHORT_DECK_H
#define SH_HISTORIES_SHORT_DECK_H

#include "histories/payouts.h"
#include "words/text.h"

/* A hand whose payout depends on the ranking. It is stored as checked with the straight high. */
typedef struct {
    size_t hand;
    sh_payout_check with_trips_high;
} sh_ranking_vote;

/* Ranks the hands of each site, and writes a note for each that has short deck. */
SH_MUST_CHECK sh_status sh_rank_short_decks(sh_histories *histories, const sh_ranking_vote *votes,
                                            size_t count, sh_text *notes, sh_error *error);

#endif
